package pgn

import (
	"bytes"
	"strings"
)

// comment writes tidy text in braces. PGN has no way to escape a character
// there, so text that would not read back whole goes after semicolons.
func (b *Builder) comment(text string) {
	before := *b
	if strings.IndexByte(text, '}') < 0 {
		b.braced(text)
		// Only a quoted tag can make a comment look unclosed.
		if strings.IndexByte(text, '{') < 0 && !strings.Contains(text, "\n[") {
			return
		}
		written := b.text[len(before.text):]
		if _, closed, _ := commentLen(string(written[bytes.IndexByte(written, '{'):])); closed {
			return
		}
	}
	*b = before
	for i, paragraph := range strings.Split(text, paragraphBreak) {
		if i > 0 {
			b.lineComment("")
		}
		b.lineComments(paragraph)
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

// lineComments wraps a paragraph into comments of a line each.
func (b *Builder) lineComments(paragraph string) {
	for paragraph != "" {
		size := 0
		for rest := paragraph; rest != ""; {
			var words string
			if words, rest = cutWords(rest); size > 0 && len("(; ")+size+len(words) > maxLineBytes {
				break
			}
			size = len(paragraph) - len(rest)
		}
		b.lineComment(strings.TrimSuffix(paragraph[:size], " "))
		paragraph = paragraph[size:]
	}
}

func (b *Builder) lineComment(text string) {
	if text == "" {
		b.word(";", "", "")
	} else {
		b.word("; ", text, "")
	}
	b.breakLine()
}
