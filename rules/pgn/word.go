package pgn

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// scanWord reads a move, or a note that is written as a word.
func (s *Scanner) scanWord(rest string) Kind {
	word := leadingWord(rest)
	if isNote(word) {
		return s.skip(len(word))
	}
	s.inMoves = true
	return s.take(len(word), Move, trimAssessment(word))
}

// leadingWord is the word that text starts with, without the result that is joined to it in "c5*".
func leadingWord(text string) string {
	word := text[:wordLen(text)]
	if last := len(word) - 1; last > 0 && word[last] == '*' {
		return word[:last]
	}
	return word
}

func wordLen(text string) int {
	n := 1
	for ; n < len(text); n++ {
		if classes[text[n]]&wordBreak == 0 {
			continue
		}
		if isBracketedPromotion(text[n-1:]) {
			n += len("(Q")
		} else if endsWord(text[n:]) {
			break
		}
	}
	return n
}

// isBracketedPromotion matches the end of "e8(Q)", from the rank on.
func isBracketedPromotion(text string) bool {
	return len(text) >= len("8(Q)") && text[1] == '(' && text[3] == ')' &&
		strings.IndexByte("178=", text[0]) >= 0 && strings.IndexByte("QRBNKqrbnk", text[2]) >= 0
}

// numberLen measures the move number that text starts with, or is 0.
func numberLen(text string) int {
	digits := digitsLen(text)
	if dots := dotsLen(text[digits:]); digits > 0 && dots > 0 {
		return digits + dots
	}
	// Zeros alone are castling or a pass.
	if !endsWord(text[digits:]) || strings.TrimLeft(text[:digits], "0") == "" {
		return 0
	}
	// Four digits are a move in numeric notation, unless a real move follows them.
	if digits >= len("5254") && !startsWithMove(strings.TrimLeft(trimLeadingSpace(text[digits:]), ". ")) {
		return 0
	}
	return digits
}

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
	const longestMove = 32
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
	words := strings.Fields(rest[:lineLen(rest)])
	if len(words) == 0 {
		return startsTag(trimLeadingSpace(rest))
	}
	if first, _ := utf8.DecodeRuneInString(words[0]); !unicode.IsLetter(first) && !strings.ContainsRune(quotes, first) {
		return false
	}
	if len(words) > 1 && wholeResult(words[1]) != "" || isShapedLikeMove(words[0]) {
		return false
	}
	// The last word of "1. Liga B2" reads as a move, and is none.
	return !slices.ContainsFunc(words[1:], func(word string) bool {
		word = strings.TrimLeft(word, "0123456789.")
		return startsWithMove(word) && word != strings.ToUpper(word)
	})
}

// isShapedLikeMove is true of a move in any game's or language's letters, and of most slips in one.
func isShapedLikeMove(word string) bool {
	for at := 1; at < len(word); at++ {
		if classes[word[at]]&digit != 0 && (word[at-1]-'a' <= 'z'-'a' || strings.Contains(word[:at], "-")) {
			return true
		}
	}
	return startsWithMove(word)
}
