package formats

import (
	"strings"
	"unicode/utf8"
)

// KI2 has several moves on a line, each after the sign of its side: "▲７六歩    △同　歩".

const sideSigns = "▲△☗☖▼▽"

// isKI2Moves is true even if some of them are damaged.
func isKI2Moves(line string) bool {
	if sign, _ := utf8.DecodeRuneInString(line); !isSideSign(sign) {
		return false
	}
	for word := range strings.FieldsFuncSeq(line, isSideSign) {
		if startsWord(trim(word)) {
			return true
		}
	}
	return false
}

func isSideSign(char rune) bool { return strings.ContainsRune(sideSigns, char) }

func (s *sheet) readKI2Moves(line string) {
	s.notation = "japanese"
	moves, _, _ := strings.Cut(line, summaryStart)
	for start := s.at; moves != ""; {
		_, sign := utf8.DecodeRuneInString(moves)
		size := len(moves)
		if next := strings.IndexAny(moves[sign:], sideSigns); next >= 0 {
			size = sign + next
		}
		s.readWord(trim(moves[:size]), start)
		start, moves, line = start+size, moves[size:], line[size:]
	}
	if line != "" {
		s.readSummary(line)
	}
}
