package pgn

import (
	"bytes"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// shortComment is the length up to which a comment stays on one line.
const shortComment = maxLineBytes / 2

// comment writes text in braces, so that it reads back whole.
func (b *Builder) comment(text string) {
	switch plain := isPlainComment(text); {
	case plain && len(text) <= shortComment:
		b.bracedWhole(text)
	case plain:
		b.braced(text)
	default:
		b.untidyComment(text)
	}
}

func (b *Builder) untidyComment(text string) {
	text = escapeComment(pgntext.Tidy(text))
	before := *b
	b.braced(text)
	// A quoted tag can make a comment look unclosed.
	written := b.text[len(before.text):]
	if _, closed, _ := commentLen(string(written[bytes.IndexByte(written, '{'):])); !closed {
		*b = before
		b.braced(hideTags(text))
	}
}

func (b *Builder) bracedWhole(text string) {
	b.makeRoom(len("{}") + len(text))
	b.text = append(append(append(b.text, '{'), text...), '}')
}

func (b *Builder) braced(text string) {
	if len(text) <= shortComment && strings.IndexByte(text, '\n') < 0 {
		b.bracedWhole(text)
		return
	}
	opening := "{"
	for more := true; more; {
		var paragraph, words, closing string
		paragraph, text, more = strings.Cut(text, paragraphBreak)
		for paragraph != "" {
			if words, paragraph = cutWords(paragraph); paragraph == "" && !more {
				closing = "}"
			}
			b.word(opening, words, closing)
			opening = ""
		}
		if more {
			b.EndParagraph()
		}
	}
}
