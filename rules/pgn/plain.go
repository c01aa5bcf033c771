package pgn

import "strings"

// Nearly all of a file is tidy tags and moves, which this file reads quickly.
// It is only a short cut: what it declines, Scanner.scanAny reads, and a fuzz
// test holds the two equal.

// plainMove passes over spaces and numbers such as "12.", and then reads a move
// such as "Nxe4+" that a space follows. If there is none, it stops before what is there.
func (s *Scanner) plainMove() bool {
	// Unsigned offsets spare the bounds checks.
	text, size, at := s.text, uint(len(s.text)), uint(s.pos)
	for ; at < size; at++ {
		role, end := classes[text[at]], at+1
		if role&moveStart != 0 {
			for end < size && classes[text[end]]&wordBreak == 0 {
				end++
			}
			if end >= size || classes[text[end]]&space == 0 || !endsPlainly(text[at:end]) {
				break
			}
			s.start, s.pos, s.token, s.inMoves = int(at), int(end), text[at:end], true
			return true
		}
		if role&space != 0 || text[at] == '.' {
			continue
		}
		if text[at]-'1' > 8 {
			break
		}
		for end < size && text[end]-'0' <= 9 {
			end++
		}
		if end >= size || text[end] != '.' {
			break
		}
		at = end
	}
	s.start, s.pos = int(at), int(at)
	return false
}

// endsPlainly is true of words that are certainly no note and carry no assessment.
func endsPlainly(word string) bool {
	last := word[len(word)-1]
	if last == '+' && len(word) > 1 {
		last = word[len(word)-2]
	}
	return last-'0' <= 9 || last == 'O'
}

// plainTag reads a tag in export format that has no escapes, from its bracket.
func (s *Scanner) plainTag() bool {
	text := s.text[s.pos:]
	size, nameEnd := uint(len(text)), uint(1)
	for nameEnd < size && isLetter(text[nameEnd]) {
		nameEnd++
	}
	start := nameEnd + uint(len(` "`))
	if nameEnd == 1 || nameEnd > maxNameBytes || start > size || text[nameEnd:start] != ` "` {
		return false
	}
	end := start
	for end < size && classes[text[end]]&valueBreak == 0 {
		end++
	}
	if !strings.HasPrefix(text[end:], `"]`) {
		return false
	}
	s.takeTag(int(end)+len(`"]`), text[1:nameEnd], text[start:end])
	return true
}
