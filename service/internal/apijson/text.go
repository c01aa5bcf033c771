package apijson

import (
	"fmt"
	"unicode/utf8"
)

var shortEscapes = map[rune]string{'"': `\"`, '\\': `\\`, '\b': `\b`, '\f': `\f`, '\n': `\n`, '\r': `\r`, '\t': `\t`}

// plain marks the bytes that stand for themselves in a JSON string.
var plain = func() (table [256]bool) {
	for b := ' '; b < utf8.RuneSelf; b++ {
		table[b] = b != '"' && b != '\\'
	}
	return table
}()

// appendString writes U+FFFD for a byte that is not valid UTF-8.
func appendString(dst []byte, text string) []byte {
	n := 0
	for n < len(text) && plain[text[n]] {
		n++
	}
	dst = append(append(dst, '"'), text[:n]...)
	for _, r := range text[n:] {
		if r >= ' ' && r != '"' && r != '\\' {
			dst = utf8.AppendRune(dst, r)
		} else if escape, ok := shortEscapes[r]; ok {
			dst = append(dst, escape...)
		} else {
			dst = fmt.Appendf(dst, `\u%04x`, r)
		}
	}
	return append(dst, '"')
}
