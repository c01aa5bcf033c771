package pgn

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/notation"
)

// longestMove is more bytes than any move has, with its signs.
const longestMove = 32

// scanWord reads a move, or a note that is written as a word.
func (s *Scanner) scanWord(rest string) Kind {
	word := leadingWord(rest)
	if isNote(word) {
		return s.skip(len(word))
	}
	s.inMoves = true
	return s.take(len(word), Move, trimAssessment(word))
}

// leadingWord is the word that text starts with, without the result that is joined to it in "c5*" or "Ra8#1-0".
func leadingWord(text string) string {
	word := text[:wordLen(text)]
	if last := len(word) - 1; last > 0 && word[last] == '*' {
		return word[:last]
	}
	for at := len("e4"); at < min(len(word), longestMove); at++ {
		if b := word[at]; b != '0' && b != '1' && b != "½"[0] {
			continue
		}
		// A double forfeit cannot be told from the end of a castling.
		if result, size := leadingResult(text[at:]); size > 0 && result != doubleForfeit && notation.IsMove(trimAssessment(word[:at])) {
			return word[:at]
		}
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
		strings.IndexByte("1780=", text[0]) >= 0 && isLetter(text[2])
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
