package pgn

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// scanWord reads a move, or a note that is written as a word.
func (s *Scanner) scanWord(rest string) Kind {
	word := rest[:wordLen(rest)]
	if isNote(word) {
		return s.skip(len(word))
	}
	s.inMoves = true
	return s.take(len(word), Move, trimAssessment(word))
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

func isNote(word string) bool {
	switch strings.TrimRight(word, "+#!?") {
	case "", "N", "TN", "e.p.", "e.p", "ep":
		return true
	case "--":
		return word == "--+"
	}
	// Dashes alone stand for a move: a null one, or one that is missing.
	return strings.TrimLeft(word, signs) == "" && strings.TrimLeft(word, dashes) != ""
}

// trimAssessment takes off a sign such as "±" that is written close to its move.
func trimAssessment(word string) string {
	for _, sign := range [...]string{"+/-", "-/+", "+/=", "=/+", "+-", "-+", "+=", "=+", "±", "∓", "⩲", "⩱", "∞"} {
		if move, found := strings.CutSuffix(word, sign); found && move != "" {
			return move
		}
	}
	return word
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
	return text[0] != '-' && notation.IsMove(trimAssessment(text[:wordLen(text)]))
}
