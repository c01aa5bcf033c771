package pgn

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// A window is the part of a stream that has been read and not yet used. It is a
// string, so that games and their moves are slices of it and never copies.
type window struct {
	decoder      pgntext.Decoder
	text         string
	line, column int64 // of the start of text
	err          error // what ended the stream
	onAdvance    func(text string)
}

// failed reports whether the stream broke off before its end.
func (w *window) failed() bool { return w.err != nil && !errors.Is(w.err, io.EOF) }

// need reads until the window holds size bytes or the stream ends.
func (w *window) need(size int) {
	if len(w.text) >= size || w.err != nil {
		return
	}
	var joined strings.Builder
	for joined.Len() < size && w.err == nil {
		var more []byte
		more, w.err = w.decoder.Next()
		if joined.Cap() == 0 {
			joined.Grow(max(size, len(w.text)+len(more)))
			joined.WriteString(w.text)
		}
		joined.Write(more)
	}
	if w.text = joined.String(); errors.Is(w.err, pgntext.ErrUndecodable) {
		line, column := after(w.text, w.line, w.column)
		w.err = fmt.Errorf("at line %d, column %d, %w", line, column, w.err)
	}
}

// settle calls decide on more and more of the stream, until it returns true or
// has seen reach bytes or all there is.
func (w *window) settle(reach int, decide func(text string) bool) {
	for !decide(core.Clip(w.text, reach)) && len(w.text) < reach && w.err == nil {
		// Growing a long text by half keeps the repeated work linear, however small the reads.
		const long = 4 << 10
		more := 1
		if len(w.text) > long {
			more = len(w.text) / 2
		}
		w.need(min(len(w.text)+more, reach))
	}
}

// skipUntil drops text up to the offset that find returns, or all of it. After
// a miss, the last keep bytes are searched again with what follows them.
func (w *window) skipUntil(keep int, find func(text string) int) {
	for found := false; !found; {
		_, found = w.skipSome(keep, find)
	}
}

// skipSome is one step of skipUntil.
func (w *window) skipSome(keep int, find func(text string) int) (dropped string, found bool) {
	at := find(w.text)
	if at < 0 && w.err != nil {
		at = len(w.text)
	}
	if found = at >= 0; !found {
		at = len(core.Clip(w.text, max(len(w.text)-keep, 0)))
	}
	dropped = w.text[:at]
	if w.advance(at); !found {
		w.need(len(w.text) + max(keep, 1))
	}
	return dropped, found
}

func (w *window) advance(size int) {
	if w.onAdvance != nil {
		w.onAdvance(w.text[:size])
	}
	w.line, w.column = after(w.text[:size], w.line, w.column)
	w.text = w.text[size:]
}

// after gives the place that follows text, which starts at line and column.
func after(text string, line, column int64) (int64, int64) {
	if lines := strings.Count(text, "\n"); lines > 0 {
		line, column = line+int64(lines), 1
		text = text[strings.LastIndexByte(text, '\n')+1:]
	}
	return line, column + int64(utf8.RuneCountInString(text))
}

// Locate gives the line and column in the stream of a byte offset in Text.
func (r Record) Locate(offset int) (line, column int64) {
	return after(r.Text[:offset], r.Line, r.Column)
}
