package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

func startsGame(head string) bool {
	if head[0] != '[' {
		return startsMovetext(head)
	}
	// A name with nothing after it is a tag that was cut off.
	name, size := tagOpening(head)
	return size > 0 || name != "" && strings.TrimSpace(head[1:lineLen(head)]) == name
}

func startsMovetext(head string) bool { return startsMoves(head) && !isHeading(head) }

// startsMoves reports whether text starts as movetext does, and not as a title.
func startsMoves(text string) bool {
	digits := digitsLen(text)
	dots := dotsLen(text[digits:])
	rest := text[digits+dots:]
	switch {
	case startsWithMove(text):
		return true
	case digits == 0:
		return false
	case dots > 0:
		// A date such as 12.03.2026 has digits on both sides of its dot.
		return digitsLen(rest) == 0 || startsWithMove(rest)
	}
	return spaceLen(rest) > 0 && startsWithMove(strings.TrimLeft(rest, ". \t"))
}

func startsWithMove(text string) bool {
	if text == "" {
		return false
	}
	text = core.Clip(text, longestMove)
	return text[0] != '-' && notation.IsMove(trimAssessment(leadingWord(text)))
}

// isHeading reports whether text that starts with a number and a dot is a line
// such as "3. Runde", and not a game whose first move may be misspelled.
func isHeading(text string) bool {
	digits := digitsLen(text)
	if digits == 0 || dotsLen(text[digits:]) != len(".") {
		return false
	}
	rest := text[digits+len("."):]
	line := trimLeadingSpace(rest[:lineLen(rest)])
	if line == "" {
		return startsTag(trimLeadingSpace(rest))
	}
	// A second number makes it a date, as in "12. 3. 2026".
	first, _ := utf8.DecodeRuneInString(line)
	if dated := digitsLen(line) > 0 && strings.HasPrefix(line[digitsLen(line):], ". "); !dated && !unicode.IsLetter(first) && !strings.ContainsRune(quotes, first) {
		return false
	}
	var scanner Scanner
	scanner.Reset(line)
	for words := 0; ; words++ {
		kind := scanner.Next()
		switch word := scanner.Text(); {
		case kind == End, kind == TagPair:
			return true
		case kind == Result:
			return words > 1
		case words == 0 && isShapedLikeMove(word):
			return false
		// The last word of "1. Liga B2" reads as a move, and is none.
		case startsWithMove(word) && word != strings.ToUpper(word):
			return false
		}
	}
}

// isShapedLikeMove is true of a move in any game's or language's letters, and of most slips in one.
func isShapedLikeMove(word string) bool {
	for at := 1; at < len(word); at++ {
		// A square, or one of descriptive notation, as in "P-K4".
		if classes[word[at]]&digit != 0 && isLetter(word[at-1]) && (word[at-1] >= 'a' || strings.Contains(word[:at], "-")) {
			return true
		}
	}
	return startsWithMove(word)
}
