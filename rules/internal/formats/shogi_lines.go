package formats

import (
	"iter"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// Shogi's formats have an item on each line, and no two kinds of line can be mistaken. So one reader cuts them all.

var shiftJIS = charset{name: "shift_jis", boundary: "\n"}

// A role is what a line says about where games begin and end. With none, it is of no format.
type role uint8

const (
	opens   role = 1 << iota // it is only ever in a header
	once                     // and there no more than once
	leads                    // it may be in a header, and goes with the lines below it
	follows                  // it goes with the lines above it
	plays                    // it ends the header
	isMove
)

// A family is the format that a line is of.
type family uint8

const (
	noFamily family = iota
	ofKakinoki
	ofCSA
)

func roleOf(line string) (role, family) {
	if line == "" {
		return leads, noFamily
	}
	if role := csaRole(line); role != 0 || line[0] == '\'' {
		return role, ofCSA
	}
	if role := kakinokiRole(line); role != 0 {
		return role, ofKakinoki
	}
	return 0, noFamily
}

// familyOf is that of a text's first move, or else of its header. It is none if PGN comes before that move.
func familyOf(text string) (header family) {
	for _, line := range linesOf(text) {
		switch role, its := roleOf(line); {
		case role&isMove != 0:
			return its
		case startsPGN(line):
			return noFamily
		case role&opens != 0 && header == noFamily:
			header = its
		}
	}
	return header
}

func startsPGN(line string) bool {
	number, rest := cutDigits(line)
	if after, dotted := strings.CutPrefix(rest, "."); dotted && number != "" {
		day, _ := cutDigits(after)
		return day == ""
	}
	return strings.HasPrefix(line, "[") || strings.HasPrefix(line, "{") || beginsOtherFormat(line)
}

func beginsOtherFormat(line string) bool { return line == strings.TrimSpace(pgntext.OtherFormat) }

// linesOf yields the lines of a text that are not blank, trimmed, with their offsets.
func linesOf(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := 0; at < len(text); {
			line := strings.TrimLeftFunc(text[at:], isBlank)
			at = len(text) - len(line)
			if end := strings.IndexAny(line, "\r\n"); end >= 0 {
				line = line[:end]
			}
			if line != "" && !yield(at, trim(line)) {
				return
			}
			at += len(line)
		}
	}
}

func isBlank(char rune) bool {
	return unicode.IsSpace(char) || char == pgntext.ByteOrderMark || char == '\x1a' || char == '\u200B'
}

func trim(text string) string { return strings.TrimFunc(text, isBlank) }

func cutDigits(text string) (digits, rest string) {
	rest = strings.TrimLeft(text, "0123456789")
	return text[:len(text)-len(rest)], rest
}

// narrow has plain digits for full-width ones.
func narrow(text string) string {
	return strings.Map(func(char rune) rune {
		if char >= '０' && char <= '９' {
			return char - '０' + '0'
		}
		return char
	}, text)
}

// cutAny cuts the first of some prefixes that text starts with.
func cutAny(text string, prefixes ...string) (rest string, found bool) {
	for _, prefix := range prefixes {
		if rest, found = strings.CutPrefix(text, prefix); found {
			break
		}
	}
	return rest, found
}

func startsWith(text string, prefixes ...string) bool {
	_, found := cutAny(text, prefixes...)
	return found
}
