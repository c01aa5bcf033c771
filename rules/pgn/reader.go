package pgn

import (
	"errors"
	"io"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// DefaultMaxGameBytes is a new Reader's limit on one game.
const DefaultMaxGameBytes = 2 << 20

// A Record is the text of one game.
type Record struct {
	// Text is UTF-8 with LF line ends, whatever the stream had.
	Text string
	// Line and Column, from 1, say where Text starts. Columns count characters.
	Line, Column int64
	// Truncated marks a game that is too long. Text is then only its beginning.
	Truncated bool
	// Skipped is the first text that is no game and stood before this one, or
	// after it if this is the last. It is nil when there was none.
	Skipped *Skipped
	// Kept is set by [Reader.KeepText], where there is anything to keep.
	//
	// Deprecated: It serves package audit, as KeepText does.
	Kept *Kept
}

// Skipped is text between games, such as a title.
type Skipped struct {
	// Excerpt is how the text begins.
	Excerpt      string
	Line, Column int64
}

// A Reader cuts a stream of PGN into games. It reads UTF-8, UTF-16 and
// Windows-1252, and any line ends.
type Reader struct {
	// MaxGameBytes limits one game, as UTF-8, and with it the memory that is used.
	MaxGameBytes int
	// KeepText fills [Record.Kept], so that nothing of the stream is lost. More
	// than MaxGameBytes between two games is then an error.
	//
	// Deprecated: It serves package audit, whose Formatter rewrites a stream and loses nothing. Use that.
	KeepText bool

	keepComments bool // of a pgntext.Source

	window
	splitter splitter
	started  bool
	overrun  bool     // the window is inside a game that was too long
	skipped  *Skipped // since the last game
	sawText  bool
	between  []byte // kept since the last game
	before   string // the part of that which is the next game's
}

// NewReader returns a Reader of source.
func NewReader(source io.Reader) *Reader {
	settings, _ := source.(pgntext.Source)
	return &Reader{
		MaxGameBytes: DefaultMaxGameBytes,
		keepComments: settings.KeepComments,
		window:       window{decoder: pgntext.Decoder{Source: source, Lossless: settings.Lossless}, line: 1, column: 1},
	}
}

// Read returns the next game, or io.EOF after the last.
//
// If the source fails, its whole games come first and then its error. A stream
// that is not blank and holds no game gives an error that wraps [ErrNotPGN].
func (r *Reader) Read() (Record, error) {
	if !r.started {
		r.started = true
		r.before = r.findFirstGame()
	}
	if r.overrun {
		if r.KeepText {
			return r.readRest(), nil
		}
		r.overrun = false
		r.skipOverrun()
	}
	if r.text == "" {
		return Record{}, r.err
	}

	end := r.measureGame()
	if !end.final && !end.closed && r.failed() && end.size == len(r.text) && end.size <= r.MaxGameBytes {
		r.text = ""
		return Record{}, r.err
	}
	record := Record{
		Text: strings.TrimRightFunc(r.text[:end.size], isBlank),
		Line: r.line, Column: r.column, Skipped: r.skipped,
	}
	r.skipped = nil
	if r.before != "" {
		record.keep().Before, r.before = r.before, ""
	}
	size := len(record.Text)
	if end.size > r.MaxGameBytes {
		size = r.truncate(&record, end)
	}
	if r.overrun {
		r.advance(size)
		return record, nil
	}
	if after := r.leaveGame(size); after != "" {
		record.keep().After = after
	}
	if r.text == "" && record.Skipped == nil && !r.failed() {
		record.Skipped = r.skipped
	}
	return record, nil
}

// truncate cuts the record of a game that is too long, and returns how much of the window that game is known to take.
func (r *Reader) truncate(record *Record, end ending) int {
	whole := record.Text
	if r.overrun = !end.closed && end.size > r.MaxGameBytes+lookahead && !end.final; r.overrun {
		whole = core.Clip(r.text, r.MaxGameBytes)
	}
	record.Text, record.Truncated = core.Clip(whole, min(r.MaxGameBytes, pgntext.TruncatedBytes)), true
	if r.KeepText {
		record.keep().Rest, record.keep().Unfinished = whole[len(record.Text):], r.overrun
	}
	return len(whole)
}

func isBlank(char rune) bool { return unicode.IsSpace(char) || char == '\x1a' }

// reach is the most text that any decision looks at.
func (r *Reader) reach() int { return r.MaxGameBytes + 4*lookahead }

func (r *Reader) findFirstGame() (before string) {
	r.settle(r.reach(), func(text string) bool { return len(text) >= lookahead || startsTag(text) })
	head := core.Clip(r.text, lookahead)
	if format := binaryFormat(head); format != "" {
		r.text, r.err = "", notPGN(format)
		return ""
	}
	before = r.passBetween(0)
	if r.text == "" && r.sawText && errors.Is(r.err, io.EOF) {
		r.err = notPGN(textFormat(head))
	}
	return before
}

// measureGame reads until it knows where the game at the window's start ends.
func (r *Reader) measureGame() (end ending) {
	r.settle(r.reach(), func(text string) bool {
		end = r.splitter.split(text)
		return end.final
	})
	return end
}
