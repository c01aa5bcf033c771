package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// cursor is what is left to read of a move. It skips spaces, and takes full-width characters for their like in ASCII.
type cursor string

func (c cursor) peek() (rune, cursor) {
	rest := strings.TrimLeftFunc(string(c), func(r rune) bool {
		return unicode.IsSpace(r) || r == '\uFEFF' || unicode.Is(unicode.Variation_Selector, r)
	})
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case size == 0:
		r = -1
	case r >= '！' && r <= '～':
		r += '!' - '！'
	case core.IsDash(r):
		r = '-'
	}
	return r, cursor(rest[size:])
}

// which takes the next character if it is one of some, and returns its place among them from 1, or else 0.
func (c *cursor) which(signs string) int {
	next, rest := c.peek()
	place := 0
	for _, sign := range signs {
		if place++; sign == next {
			*c = rest
			return place
		}
	}
	return 0
}

// take takes the next character if it is one of some.
func (c *cursor) take(signs string) bool { return c.which(signs) != 0 }

// word takes all of a word, or nothing.
func (c *cursor) word(word string) bool {
	rest := *c
	for _, want := range word {
		var next rune
		if next, rest = rest.peek(); next != want && next != unicode.ToLower(want) {
			return false
		}
	}
	*c = rest
	return true
}

// letter takes a letter of ASCII and returns it as a capital, or else 0.
func (c *cursor) letter() byte {
	next, rest := c.peek()
	if next < 0 || next >= utf8.RuneSelf || !isUpper(upper(byte(next))) {
		return 0
	}
	*c = rest
	return upper(byte(next))
}

// The numerals from 1 to 9.
const (
	digits     = "123456789"
	wideDigits = "１２３４５６７８９"
	numerals   = "一二三四五六七八九"
)

// numeral takes a number from 1 to 9 in any script, or else returns 0.
func (c *cursor) numeral() int {
	if n := c.which(digits); n != 0 {
		return n
	}
	return c.which(numerals)
}

// nth returns the nth of wideDigits, numerals or other characters of three bytes, from 1.
func nth(signs string, n int) string { return signs[3*(n-1) : 3*n] }

// done reports whether nothing is left but some signs of comment.
func (c cursor) done(comments string) bool {
	for c.take(comments) {
		continue
	}
	next, _ := c.peek()
	return next < 0
}
