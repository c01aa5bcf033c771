package pgn

import "strings"

// Nearly all of a file is tidy tags, moves and comments, which this file reads quickly.
// It is only a short cut: what it declines, Scanner.scanAny reads, and a fuzz
// test holds the two equal. Its offsets are unsigned, which spares bounds checks.

// NextMoves is many calls of [Scanner.Next] in one, for as long as they would give
// plain moves of up to 8 bytes. It fills the start of moves and returns how many,
// which may be none. This is faster than doing other work between moves.
func (s *Scanner) NextMoves(moves []string) int { return s.plainMoves(moves, true) }

// plainMoves reads moves such as "Nxe4+" that a space follows, and passes over numbers such as
// "12." and, if asked, comments and a move's ! and ?. If it reads none, it stops before what is there.
func (s *Scanner) plainMoves(moves []string, passNotes bool) (count int) {
	text, size, at, moveEnd := s.text, uint(len(s.text)), uint(s.pos), uint(0)
	for count < len(moves) && at < size {
		first, end := text[at], at+1
		if classes[first]&moveStart != 0 {
			if at+blockBytes < size {
				end = at + blockAt(text, at).outsideWord().first()
			}
			if end >= size || classes[text[end]]&space == 0 || text[end-1] > '9' {
				if end = at + uint(rarerMoveLen(text[at:], passNotes)); end == at {
					break
				}
			}
			moves[count], moveEnd = text[at:end], end
			count, at = count+1, end+1
			continue
		}
		if first-'1' <= '9'-'1' {
			for end < size && text[end]-'0' <= 9 {
				end++
			}
			if end >= size || text[end] != '.' {
				break
			}
			for end++; end < size && text[end] == '.'; {
				end++
			}
		} else if first == '{' && passNotes {
			if end = at + uint(plainCommentLen(text[at:])); end == at {
				break
			}
		} else if classes[first]&space == 0 {
			break
		}
		if at = end; at < size && text[at] == ' ' {
			at++
		}
	}
	if count > 0 && at < size && text[at] != '{' && lastDigitStartsResult(text[moveEnd-1:]) {
		// The rest of a result, which is never a comment, ends a run. So only the last move must be given back.
		if count > 1 {
			return s.plainMoves(moves[:count-1], passNotes)
		}
		count, at = 0, moveEnd-uint(len(moves[0]))
	}
	if s.start, s.pos = int(at), int(at); count > 0 {
		s.token, s.inMoves = moves[count-1], true
		s.start, s.pos = int(moveEnd)-len(s.token), int(moveEnd)
	}
	return count
}

// lastDigitStartsResult takes the text from a move's last byte on, and is true in "Ra8#1 - 0".
func lastDigitStartsResult(text string) bool {
	if text[0] != '0' && text[0] != '1' {
		return false
	}
	_, size := leadingResult(text)
	return size > 0
}

// rarerMoveLen measures a plain move that is more than letters and digits, such as "O-O" or "e8=Q#". It is 0 for anything else.
func rarerMoveLen(text string, passSigns bool) int {
	size := 1
	// A dot may be that of a number, as in "RR2.d4", or of a score.
	for size < min(len(text), blockBytes) && classes[text[size]]&wordBreak == 0 && text[size] != '.' {
		size++
	}
	if size == len(text) || classes[text[size]]&space == 0 {
		return 0
	}
	move := text[:size]
	for passSigns && (move[len(move)-1] == '!' || move[len(move)-1] == '?') {
		move = move[:len(move)-1]
	}
	if !endsPlainly(move) || mayEndInResult(move) {
		return 0
	}
	return size
}

// endsPlainly is true of words that are certainly no note and carry no assessment.
func endsPlainly(word string) bool {
	last := len(word) - 1
	if last > 0 && (word[last] == '+' || word[last] == '#') {
		last--
	}
	if last > 1 && word[last] == 'Q' && word[last-1] == '=' {
		last -= len("=Q")
	}
	return word[last]-'0' <= 9 || word[last] == 'O'
}

// mayEndInResult is true of "Ra8#1-0", and false of "O-O" and "e2-e4".
func mayEndInResult(word string) bool {
	for at := len("e41"); at < len(word)-1; at++ {
		if classes[word[at]]&notable != 0 && classes[word[at+1]]&digit != 0 {
			return true
		}
	}
	return false
}

// plainCommentLen measures the comment that text starts with, if it stays on its line and
// holds no other brace, and so cannot have run into the next game. It may give up, with 0.
func plainCommentLen(text string) int {
	at := uint(len("{"))
	if strings.HasPrefix(text, "{ ") {
		at++ // Lichess's clock then takes two blocks, and not three.
	}
	for ; at+blockBytes <= uint(len(text)); at += blockBytes {
		b := blockAt(text, at)
		if stops := b.above('z') | b.below('\n'+1); stops.any() {
			if at += stops.first(); text[at] == '}' {
				return int(at) + 1
			}
			break
		}
	}
	return 0
}

// plainTag reads a tag in export format that has no escapes, from its bracket.
func (s *Scanner) plainTag() bool {
	text := s.text[s.pos:]
	size, nameEnd := uint(len(text)), uint(1)
	for ; nameEnd+blockBytes <= size; nameEnd += blockBytes {
		if stops := blockAt(text, nameEnd).outsideWord(); stops.any() {
			nameEnd += stops.first()
			break
		}
	}
	start := nameEnd + uint(len(` "`))
	if start > size || nameEnd > maxNameBytes || !isLetter(text[1]) || text[nameEnd:start] != ` "` {
		return false
	}
	for end := start; end+blockBytes < size; end += blockBytes {
		b := blockAt(text, end)
		if stops := b.equal('"') | b.equal('\\') | b.below('\n'+1); stops.any() {
			if end += stops.first(); !strings.HasPrefix(text[end:], `"]`) {
				break
			}
			s.takeTag(int(end)+len(`"]`), text[1:nameEnd], text[start:end], false)
			return true
		}
	}
	return false
}
