package pgn

// Nearly all of a file is tidy tags and moves, which this file reads quickly.
// It is only a short cut: what it declines, Scanner.scanAny reads, and a fuzz
// test holds the two equal.

// plainMove passes over spaces and numbers such as "12.", and then reads a move
// such as "Nxe4+" that a space follows. If there is none, it stops before what is there.
func (s *Scanner) plainMove() bool {
	text, at := s.text, s.pos
	for at < len(text) {
		role, end := classes[text[at]], at+1
		switch {
		case role&space != 0 || text[at] == '.':
			at = end
			continue
		case role&moveStart != 0:
			for end < len(text) && classes[text[end]]&wordBreak == 0 {
				end++
			}
			if end < len(text) && classes[text[end]]&space != 0 && endsPlainly(text[at:end]) {
				s.start, s.pos, s.token, s.inMoves = at, end, text[at:end], true
				return true
			}
		case role&digit != 0 && text[at] != '0':
			if end += digitsLen(text[end:]); end < len(text) && text[end] == '.' {
				at = end + 1
				continue
			}
		}
		break
	}
	s.start, s.pos = at, at
	return false
}

// endsPlainly is true of words that are certainly no note and carry no assessment.
func endsPlainly(word string) bool {
	if last := len(word) - 1; last > 0 && word[last] == '+' {
		word = word[:last]
	}
	return classes[word[len(word)-1]]&digit != 0 || word[len(word)-1] == 'O'
}

// plainTag reads a tag in export format that has no escapes, from its bracket.
func (s *Scanner) plainTag() bool {
	text := s.text[s.pos:]
	nameEnd := 1
	for nameEnd < len(text) && isLetter(text[nameEnd]) {
		nameEnd++
	}
	start := nameEnd + len(` "`)
	if nameEnd == 1 || nameEnd > maxNameBytes || start > len(text) || text[nameEnd:start] != ` "` {
		return false
	}
	end := start
	for end < len(text) && classes[text[end]]&valueBreak == 0 {
		end++
	}
	if end+len(`"]`) > len(text) || text[end:end+len(`"]`)] != `"]` {
		return false
	}
	s.takeTag(end+len(`"]`), text[1:nameEnd], text[start:end])
	return true
}
