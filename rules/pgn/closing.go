package pgn

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// closesGame reports whether the result that is written at pos is meant as one.
// "0-0" is also castling and "+/-" an assessment, so these must end the
// movetext, and the Result tag must agree.
func (s *Scanner) closesGame(written, result string) bool {
	inSigns := isForfeit(written)
	if result != doubleForfeit && (!inSigns || strings.Contains(written, ":")) {
		return true
	}
	agrees := len(s.resultTag) < lookahead && wholeResult(s.resultTag) == result
	if inSigns {
		// A game that is cut off after "+-" has often been won by White.
		agrees = !s.inMoves || agrees && (strings.Contains(written, "/") || isForfeit(s.resultTag))
	}
	return agrees && s.isLastToken(s.pos+len(written))
}

// isLastToken reports whether the game's movetext stops at offset end.
func (s *Scanner) isLastToken(end int) bool {
	rest := s.skipNotes(end)
	if rest == "" || startsTag(rest) {
		return true
	}
	if lineEndsBefore(s.text[:len(s.text)-len(rest)]) < 2 {
		return false
	}
	_, resultSize := leadingResult(rest)
	return strings.HasPrefix(rest, "1.") || resultSize == 0 && strings.IndexByte("()$", rest[0]) < 0 && !startsMovetext(core.Clip(rest, lookahead))
}

// skipNotes returns the text from the first thing at or after offset that is
// neither space nor comment, as far as the game can reach.
func (s *Scanner) skipNotes(offset int) string {
	rest := trimLeadingSpace(s.text[offset:])
	for !endsGameAt(s.text, len(s.text)-len(rest)) {
		var size int
		var starved bool
		if !strings.HasPrefix(rest, "%") || lineEndsBefore(s.text[:len(s.text)-len(rest)]) > 0 {
			size, starved = noteLen(rest)
		}
		s.starved = s.starved || starved || !seesEnough(rest)
		if size == 0 {
			return rest
		}
		rest = trimLeadingSpace(rest[size:])
	}
	return ""
}
