package pgn

import (
	"bytes"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// comment writes text in braces, so that it reads back whole.
func (b *Builder) comment(text string) {
	if isPlainComment(text) {
		b.braced(text)
		return
	}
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

func (b *Builder) braced(text string) {
	const shortComment = maxLineBytes / 2
	if len(text) <= shortComment && strings.IndexByte(text, '\n') < 0 {
		b.word("{", text, "}")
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
