package pgn

import (
	"bytes"
	"fmt"
	"strings"
)

// Kept is the text that a [Record] otherwise leaves out.
type Kept struct {
	// Before stands above a stream's first game, or one with no tags, and After is
	// the rest of what is between a game and the next. [NotesBetweenGames] reads them.
	Before, After string
	// Rest continues a game that is too long. While Unfinished is set, the next
	// record has no Text and continues it further.
	Rest       string
	Unfinished bool
}

// keep returns the record's Kept, to be filled in.
func (r *Record) keep() *Kept {
	if r.Kept == nil {
		r.Kept = new(Kept)
	}
	return r.Kept
}

// leaveGame is passBetween, less the text that leads into a game with no tags.
func (r *Reader) leaveGame(size int) (after string) {
	if after = r.passBetween(size); after == "" || r.text == "" || r.text[0] == '[' {
		return after
	}
	notes, attached, size := NotesBetweenGames(after)
	// A comment that starts the next game's own line needs no blank line above it.
	lastLine := strings.LastIndexByte(after, '\n')
	for ; attached > 0 && lastLine >= 0 && notes[attached-1].Offset > lastLine; attached-- {
		size = len(strings.TrimRightFunc(after[:notes[attached-1].Offset], isBlank))
	}
	after, r.before = after[:size], after[size:]
	return after
}

// passBetween passes over a game of a size, and then all that stands before the
// next. With KeepText it returns the latter, unless it is blank.
func (r *Reader) passBetween(size int) string {
	// Taking the line end along saves counting the characters of the last line.
	blank := len(r.text) - len(strings.TrimLeft(r.text[size:], " \n"))
	if r.KeepText {
		r.between = append(r.between[:0], r.text[size:min(blank, size+lookahead)]...)
	}
	if r.advance(blank); r.KeepText {
		r.onAdvance = r.gather
	}
	r.skipToGame()
	r.onAdvance = nil
	switch {
	case len(r.between) > r.MaxGameBytes:
		r.text = ""
	case len(bytes.TrimSpace(r.between)) > 0:
		return string(r.between)
	}
	return ""
}

func (r *Reader) gather(text string) {
	if len(r.between) > r.MaxGameBytes || bytes.HasSuffix(r.between, []byte("\n\n")) && strings.TrimSpace(text) == "" {
		return
	}
	if r.between = append(r.between, text...); len(r.between) > r.MaxGameBytes {
		r.err = fmt.Errorf("at line %d, the text between two games is longer than the limit of %d bytes for a game", r.line, r.MaxGameBytes)
	}
}

// readRest returns the next part of a game that is too long.
func (r *Reader) readRest() Record {
	kept := new(Kept)
	record := Record{Line: r.line, Column: r.column, Truncated: true, Kept: kept}
	var found bool
	kept.Rest, found = r.skipSome(overrunContext, nextGameStart)
	if r.overrun, kept.Unfinished = !found, !found; found {
		kept.Rest, kept.After = strings.TrimRightFunc(kept.Rest, isBlank), r.leaveGame(0)
	}
	return record
}
