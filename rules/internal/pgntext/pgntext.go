// Package pgntext has what the packages that read records all know of their text, and do not export.
package pgntext

import (
	"strings"
	"unicode"
)

// EndOfGame is a line of PGN that ends a game, whatever that has left open. To other
// programs it is an escape, or the end of a comment. Its } keeps it out of any comment that is written here.
const EndOfGame = "% {end of game}"

// OtherFormat is a line of PGN that begins a game in another format, which runs up to [EndOfGame].
const OtherFormat = "% {game in another format}\n"

// TruncatedBytes is how much of a game that is too long its record has: enough for its tags.
const TruncatedBytes = 4 << 10

// OnOneLine has spaces for all that some program takes for the end of a line or a file.
func OnOneLine(text string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsControl(char) || char == '\u2028' || char == '\u2029' {
			return ' '
		}
		return char
	}, text)
}

// SaysNothing is true of a tag's value that is empty or unknown.
func SaysNothing(value string) bool {
	value = strings.TrimSpace(value)
	return value == "" || value == "?"
}

// TaggedResult is what a Result tag says for a result, given as written and in its standard
// spelling. A * would say that "1/2-0" or "0-0" was never decided, so those stay as written.
func TaggedResult(written, standard string) string {
	if standard == "*" && written != "" {
		return strings.TrimSuffix(strings.TrimSpace(written), ".")
	}
	return standard
}

// ParagraphBreak parts the paragraphs of a comment.
const ParagraphBreak = "\n\n"

// Tidy leaves one space between a comment's words, and one blank line between
// its paragraphs. A single line end is only where some program wrapped the line.
func Tidy(comment string) string {
	var out strings.Builder
	out.Grow(len(comment))
	parted, lineEnds := false, 0
	for _, char := range strings.ReplaceAll(comment, "\r\n", "\n") {
		switch char {
		case '\n', '\r':
			parted, lineEnds = true, lineEnds+1
		case ByteOrderMark:
		case ' ', '\t', '\v', '\f':
			parted = true
		default:
			if lineEnds > 1 && out.Len() > 0 {
				out.WriteString(ParagraphBreak)
			} else if parted && out.Len() > 0 {
				out.WriteByte(' ')
			}
			out.WriteRune(char)
			parted, lineEnds = false, 0
		}
	}
	return out.String()
}

// NamesXiangqi is true of the tag by which xiangqi programs name their game.
func NamesXiangqi(name, value string) bool {
	return strings.EqualFold(name, "Game") && (IsChineseChess(value) || strings.EqualFold(strings.TrimSpace(value), "Xiangqi"))
}

// IsChineseChess is true of that tag's value as the programs that write GBK spell it.
func IsChineseChess(value string) bool {
	return strings.EqualFold(strings.TrimSpace(value), "Chinese Chess")
}
