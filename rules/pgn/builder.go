package pgn

import (
	"bytes"
	"strconv"
)

const maxLineBytes = 79

// A Builder lays out games in export format, a piece at a time. It takes tag
// names and moves on trust, where [Write] checks them. The zero value is ready to use.
type Builder struct {
	text      []byte
	lineStart int
	opening   bool  // a "(" waits to be joined to the next word
	moved     bool  // a move has been written, for a sign to follow
	early     []int // signs that came before it
	numbered  bool  // a move was written last, so Black's needs no number
}

// Bytes is the text so far, valid until the Builder is next used.
func (b *Builder) Bytes() []byte { return b.text }

// Reset empties the Builder, and keeps its memory.
func (b *Builder) Reset() { *b = Builder{text: b.text[:0], early: b.early[:0]} }

// Move writes a move. A label with three dots is left out just after another move.
func (b *Builder) Move(label, san []byte) {
	if len(label) == 0 || b.numbered && bytes.HasSuffix(label, []byte("...")) {
		b.makeRoom(len(san))
	} else {
		b.makeRoom(len(label) + 1 + len(san))
		b.text = append(append(b.text, label...), ' ')
	}
	b.text = append(b.text, san...)
	b.numbered = true
	b.releaseSigns()
}

// Note writes a comment, an escape or a sign. A sign that leads into a line of
// moves goes after the first of them, where PGN has it.
func (b *Builder) Note(note Note) {
	switch note.Kind {
	case Sign:
		if b.early = append(b.early, note.NAG); b.moved {
			b.releaseSigns()
		}
	case Comment:
		b.comment(note.Text)
		b.numbered = false
	case Escape:
		b.flushOpening()
		b.endLine()
		b.text = append(append(b.text, '%'), note.Text[:lineLen(note.Text)]...)
		b.breakLine()
	}
}

// StartVariation begins an alternative to the last move.
func (b *Builder) StartVariation() {
	b.flushOpening()
	b.opening, b.moved, b.numbered = true, false, false
}

// EndVariation returns to the line that the variation left.
func (b *Builder) EndVariation() {
	b.releaseSigns()
	b.flushOpening()
	if len(b.text)-b.lineStart >= maxLineBytes {
		b.breakLine()
	}
	b.text, b.numbered = append(b.text, ')'), false
}

// Result closes a game's moves.
func (b *Builder) Result(result string) {
	b.releaseSigns()
	b.word("", result, "")
	b.moved, b.numbered = false, false
}

// EndParagraph leaves a blank line, as after a game.
func (b *Builder) EndParagraph() {
	b.endLine()
	b.breakLine()
}

func (b *Builder) releaseSigns() {
	for _, nag := range b.early {
		b.word("$", strconv.Itoa(nag), "")
	}
	b.early, b.moved = b.early[:0], true
}

// makeRoom starts a word of a size, on a new line if it does not fit.
func (b *Builder) makeRoom(size int) {
	if b.opening {
		size++
	}
	switch used := len(b.text) - b.lineStart; {
	case used == 0:
	case used+1+size > maxLineBytes:
		b.breakLine()
	default:
		b.text = append(b.text, ' ')
	}
	if b.opening {
		b.text, b.opening = append(b.text, '('), false
	}
}

func (b *Builder) word(before, text, after string) {
	b.makeRoom(len(before) + len(text) + len(after))
	b.text = append(append(append(b.text, before...), text...), after...)
}

func (b *Builder) flushOpening() {
	if b.opening {
		b.makeRoom(0)
	}
}

func (b *Builder) breakLine() {
	b.text = append(b.text, '\n')
	b.lineStart = len(b.text)
}

func (b *Builder) endLine() {
	if len(b.text) > b.lineStart {
		b.breakLine()
	}
}
