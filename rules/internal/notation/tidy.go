package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// maxLength is longer than any move, and short enough for Go to keep its string off the heap.
const maxLength = 32

// foreignLetter stands in for the letters of other alphabets. It is no byte of ASCII, so no game has it.
const foreignLetter = 0xC0

// tidy appends text to dst in ASCII, without spaces.
func tidy(text string, dst []byte) ([]byte, error) {
	const figurines = "KQRBNP"
	for _, r := range text {
		switch {
		case r == '_' || unicode.IsSpace(r) || r == '\uFEFF' || unicode.Is(unicode.Variation_Selector, r):
			continue
		case r == ':' || r == '×':
			r = 'x'
		case r < utf8.RuneSelf:
		case core.IsDash(r):
			r = '-'
		case r >= '♔' && r <= '♟':
			r = rune(figurines[int(r-'♔')%len(figurines)])
		case !unicode.IsLetter(r):
			return nil, errNotAMove
		case len(dst) > 0 && dst[len(dst)-1] == foreignLetter:
			continue // some take two letters for a piece
		default:
			r = foreignLetter
		}
		if len(dst) == maxLength {
			return nil, errNotAMove
		}
		dst = append(dst, byte(r))
	}
	return dst, nil
}

// trimAnnotations takes off check signs, judgments and "e.p.", which are never held against a move.
func trimAnnotations(text string) string {
	if text == "" || isDigit(text[len(text)-1]) {
		return text // most moves end in their rank
	}
	text = strings.TrimRight(text, "+#!?")
	for _, mark := range [...]string{"e.p.", "e.p", "ep.", "ep"} {
		if rest := len(text) - len(mark); rest > 0 && strings.EqualFold(text[rest:], mark) {
			return strings.TrimRight(text[:rest], "+#!?")
		}
	}
	return text
}
