package pgn

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// Kept is the text that a [Record] otherwise leaves out.
//
// Deprecated: It serves package audit, whose Formatter rewrites a stream and loses nothing. Use that.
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

// leaveGame is passBetween, less the text that leads into the next game. With KeepText, only one with no tags has any.
func (r *Reader) leaveGame(size int) (after string) {
	if after = r.passBetween(size); after == "" || r.text == "" || r.KeepText && r.text[0] == '[' {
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
// next. It returns the latter if that is kept, and not blank.
func (r *Reader) passBetween(size int) string {
	// Taking the line end along saves counting the characters of the last line.
	blank := len(r.text) - len(strings.TrimLeft(r.text[size:], " \n"))
	keeps := r.KeepText || r.keepComments
	if keeps {
		r.between = append(r.between[:0], r.text[size:min(blank, size+lookahead)]...)
	}
	if r.advance(blank); keeps {
		r.onAdvance = r.gather
	}
	r.skipToGame()
	r.onAdvance = nil
	switch {
	case len(r.between) > r.MaxGameBytes && r.KeepText:
		r.text = ""
	case len(r.between) > r.MaxGameBytes:
		return core.Clip(string(r.between), r.MaxGameBytes)
	case len(bytes.TrimSpace(r.between)) > 0:
		return string(r.between)
	}
	return ""
}

func (r *Reader) gather(text string) {
	if len(r.between) > r.MaxGameBytes || bytes.HasSuffix(r.between, []byte("\n\n")) && strings.TrimSpace(text) == "" {
		return
	}
	switch r.between = append(r.between, text...); {
	case len(r.between) <= r.MaxGameBytes:
	case r.KeepText:
		r.err = fmt.Errorf("at line %d, the text between two games is longer than the limit of %d bytes for a game", r.line, r.MaxGameBytes)
	case r.skipped == nil:
		r.skipped = &Skipped{Line: r.line, Column: r.column}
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
