package formats

import (
	"bytes"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// remarks are lines, each after a byte for its kind, so that many short ones take little more room than their text.
type remarks []byte

type remarkKind byte

const (
	commentLine remarkKind = iota
	timeTaken
	aside // a line that a tree has no place for
)

func (r remarks) with(kind remarkKind, text string) remarks {
	return append(append(append(r, byte(kind)), text...), '\n')
}

func (r remarks) setAside() {
	for line := range bytes.Lines(r) {
		line[0] = byte(aside)
	}
}

// passOn gives them as notes. Each line of a comment is a paragraph, as PGN keeps no other break.
func (r remarks) passOn(notes NoteTaker) {
	if notes == nil {
		return
	}
	var comment strings.Builder
	for line := range strings.Lines(string(r)) {
		switch text := line[1 : len(line)-1]; remarkKind(line[0]) {
		case commentLine:
			comment.WriteString(text + pgntext.ParagraphBreak)
		case timeTaken:
			notes.TakeNote(pgn.Note{Kind: pgn.Comment, Text: timeCommand(text)})
		case aside:
			notes.TakeNote(pgn.Note{Kind: pgn.Escape, Text: text})
		}
	}
	if text := pgntext.Tidy(comment.String()); text != "" {
		notes.TakeNote(pgn.Note{Kind: pgn.Comment, Text: text})
	}
}
