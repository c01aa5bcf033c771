package formats

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A shogiReader cuts a stream into games: at CSA's separator, and wherever a header follows a game.
// Every other line is part of some game, so no text is skipped or kept between them.
type shogiReader struct {
	Settings
	lines   *bufio.Reader
	err     error
	midLine bool // the last line was too long for one read

	text []byte // the game so far, and then what may lead into the next
	own  int    // bytes of text that are the game's
	line int64  // where text starts

	played  bool   // the game's header is over
	seen    []rune // the first letters of its lines that come only once
	overrun bool   // it is too long, and its beginning has been given
	ready   []pgn.Record
}

var errNotReplaced = errors.New("this is a shogi record, which would be replaced with PGN; write to another file")

func newShogiReader(source io.Reader, settings Settings) Reader {
	r := &shogiReader{Settings: settings, lines: bufio.NewReader(plainText(source)), line: 1}
	if settings.Lossless {
		r.err = errNotReplaced
	}
	return r
}

func (r *shogiReader) Read() (pgn.Record, error) {
	for len(r.ready) == 0 {
		if r.err != nil {
			return pgn.Record{}, r.err
		}
		r.readLine()
	}
	record := r.ready[0]
	r.ready = slices.Delete(r.ready, 0, 1)
	return record, nil
}

func (r *shogiReader) readLine() {
	piece, err := r.lines.ReadSlice('\n')
	if r.midLine {
		r.add(piece, r.own == len(r.text))
	} else {
		r.takeLine(piece)
	}
	if r.midLine = errors.Is(err, bufio.ErrBufferFull); !r.midLine {
		r.err = err
	}
	switch {
	case errors.Is(err, io.EOF):
		r.endGame(len(r.text))
	// The margin is for the lines that lead into the next game.
	case len(r.text) > r.MaxGameBytes+headBytes:
		r.give(len(r.text), true)
	}
}

func (r *shogiReader) takeLine(piece []byte) {
	line := trim(string(piece))
	if line == csaSeparator || strings.HasPrefix(line, pgntext.EndOfGame) || beginsOtherFormat(line) {
		r.endGame(len(r.text))
		r.line++
		return
	}
	role, _ := roleOf(line)
	// A game of PGN may have been joined to the file.
	if role == 0 && startsPGN(line) {
		if role = plays; line[0] == '[' && strings.Contains(line, `"`) { // A comment's [%clk] has no quotes.
			role = opens
		}
	}
	kind, _ := utf8.DecodeRuneInString(line)
	if role&opens != 0 && r.played || role&once != 0 && slices.Contains(r.seen, kind) {
		r.endGame(r.own)
	}
	if role&once != 0 {
		r.seen = append(r.seen, kind)
	}
	r.played = r.played || role&plays != 0
	if line == "" && len(r.text) == 0 && !r.overrun {
		r.line += int64(bytes.Count(piece, []byte("\n")))
		return
	}
	r.add(piece, role&(opens|follows|plays) != 0 || role == 0 && r.own == len(r.text))
}

func (r *shogiReader) add(piece []byte, own bool) {
	if r.text = append(r.text, piece...); own {
		r.own = len(r.text)
	}
}

// endGame gives the game that the first bytes of the text end.
func (r *shogiReader) endGame(size int) {
	r.give(size, false)
	r.played, r.seen = false, r.seen[:0]
}

// give makes a record of the first bytes of the text. It is unfinished if they are part of a game that is too long.
func (r *shogiReader) give(size int, unfinished bool) {
	text := string(r.text[:size])
	if !r.overrun {
		blank := len(text) - len(strings.TrimLeft(text, "\n"))
		r.line, text = r.line+int64(blank), text[blank:]
	}
	record := pgn.Record{Line: r.line, Column: 1}
	r.line += int64(strings.Count(text, "\n"))
	r.text, r.own = slices.Delete(r.text, 0, size), 0
	if !unfinished {
		text = strings.TrimRightFunc(text, isBlank)
	}

	switch record.Truncated = r.overrun || len(text) > r.MaxGameBytes; {
	case !record.Truncated:
		record.Text = text
	case !r.overrun:
		record.Text = core.Clip(text, min(r.MaxGameBytes, pgntext.TruncatedBytes))
	}
	if record.Truncated && r.KeepText {
		record.Kept = &pgn.Kept{Rest: text[len(record.Text):], Unfinished: unfinished}
	}
	if r.overrun = unfinished && record.Truncated; record.Text != "" || record.Kept != nil {
		r.ready = append(r.ready, record)
	}
}
