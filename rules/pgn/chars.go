package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// A class is a set of roles that a byte can have in movetext.
type class uint8

const (
	// space separates tokens. The comma is one, as in "1. e4, e5".
	space class = 1 << iota
	// punctuation ends a word and starts something else.
	punctuation
	// wide may start a space of several bytes: one outside ASCII, or "<br>".
	wide
	// notable is in every token that bears on where a game ends.
	notable
	// moveStart begins nothing but a move, or the notes "N", "RR" and "e.p.".
	moveStart
	digit
	// valueBreak ends a tag's value, or makes it more than plain text.
	valueBreak

	wordBreak = space | punctuation | wide
)

var classes = func() (table [256]class) {
	for role, members := range map[class]string{
		space:       " \t\n\r\v\f\x1a,",
		punctuation: "{}()[;$",
		wide:        "<",
		notable:     "{()[;%*-/:",
		moveStart:   "abcdefghKQRBNPO",
		valueBreak:  "\"\\\n",
		digit:       "0123456789",
	} {
		for _, member := range []byte(members) {
			table[member] |= role
		}
	}
	for b := utf8.RuneSelf; b < len(table); b++ {
		table[b] = wide | notable
	}
	return table
}()

const (
	dashes = "-‐‑‒–—―−"
	quotes = `"“”„`
)

// spaceLen is the length of the space that text starts with, or 0.
func spaceLen(text string) int {
	switch {
	case text == "":
		return 0
	case classes[text[0]]&space != 0:
		return 1
	case classes[text[0]]&wide == 0:
		return 0
	case text[0] == '<':
		// Games copied from a web page's source have these for line ends.
		for _, lineBreak := range [...]string{"<br>", "<br/>", "<br />"} {
			if len(text) >= len(lineBreak) && strings.EqualFold(text[:len(lineBreak)], lineBreak) {
				return len(lineBreak)
			}
		}
		return 0
	}
	if char, size := utf8.DecodeRuneInString(text); unicode.IsSpace(char) || char == '\u200B' || char == pgntext.ByteOrderMark {
		return size
	}
	return 0
}

func trimLeadingSpace(text string) string {
	for text != "" {
		if classes[text[0]]&space != 0 {
			text = text[1:]
		} else if size := spaceLen(text); size > 0 {
			text = text[size:]
		} else {
			break
		}
	}
	return text
}

// endsWord reports whether a word stops where text starts.
func endsWord(text string) bool {
	return text == "" || classes[text[0]]&punctuation != 0 || spaceLen(text) > 0
}

// charLen is the length of text's first character if it is in set, or 0.
func charLen(text, set string) int {
	if char, size := utf8.DecodeRuneInString(text); strings.ContainsRune(set, char) {
		return size
	}
	return 0
}

func digitsLen(text string) int {
	n := 0
	for n < len(text) && classes[text[n]]&digit != 0 {
		n++
	}
	return n
}

func dotsLen(text string) int {
	n := 0
	for {
		switch {
		case n < len(text) && text[n] == '.':
			n++
		case strings.HasPrefix(text[n:], "…"):
			n += len("…")
		default:
			return n
		}
	}
}

func lineLen(text string) int {
	if n := strings.IndexByte(text, '\n'); n >= 0 {
		return n
	}
	return len(text)
}

// lineEndsBefore counts the line ends in the space that text ends with, up to
// two: one means that a line starts there, two that a blank line is above it.
func lineEndsBefore(text string) int {
	count := 0
	for text != "" && count < 2 {
		char, size := utf8.DecodeLastRuneInString(text)
		if spaceLen(text[len(text)-size:]) == 0 {
			break
		}
		if char == '\n' {
			count++
		}
		text = text[:len(text)-size]
	}
	return count
}
