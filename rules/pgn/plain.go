package pgn

import (
	"math/bits"
	"strings"
)

// Nearly all of a file is tidy tags, moves and comments, which this file reads quickly.
// It is only a short cut: what it declines, Scanner.scanAny reads, and a fuzz
// test holds the two equal.

// NextMoves is many calls of [Scanner.Next] in one, for as long as they would give
// plain moves of up to 8 bytes. It fills the start of moves and returns how many,
// which may be none. This is faster than doing other work between moves.
func (s *Scanner) NextMoves(moves []string) int { return s.plainMoves(moves, true) }

// plainMoves reads moves such as "Nxe4+" that a space follows, and passes over numbers
// such as "12." and, if asked, comments. If it reads none, it stops before what is there.
func (s *Scanner) plainMoves(moves []string, passComments bool) (count int) {
	// Unsigned offsets spare the bounds checks.
	text, size, at, moveEnd := s.text, uint(len(s.text)), uint(s.pos), uint(0)
	for count < len(moves) && at+blockBytes < size {
		first, end := text[at], at+1
		if classes[first]&moveStart != 0 {
			end = at + firstInBlock(text[at:], wordBreak|notable)
			if classes[text[end]]&space == 0 {
				// A dash may be that of a move, or of a result that is joined to one.
				if end = at + firstInBlock(text[at:], wordBreak); classes[text[end]]&space == 0 || mayEndInResult(text[at:end]) {
					break
				}
			}
			if !endsPlainly(text[at:end]) {
				break
			}
			moves[count], moveEnd = text[at:end], end
			count, end = count+1, end+1
		} else if first-'1' <= '9'-'1' {
			for end < size-1 && text[end]-'0' <= 9 {
				end++
			}
			if text[end] != '.' {
				break
			}
			end++
		} else if classes[first]&space == 0 && first != '.' {
			if !passComments {
				break
			}
			if end = at + uint(plainCommentLen(text[at:])); end == at {
				break
			}
		}
		at = end
	}
	if s.start, s.pos = int(at), int(at); count > 0 {
		s.token, s.inMoves = moves[count-1], true
		s.start, s.pos = int(moveEnd)-len(s.token), int(moveEnd)
	}
	return count
}

const blockBytes = 8

// firstInBlock is the offset of the first of text's first blockBytes that has a role, or
// else blockBytes. A loop would end at a length that the processor cannot foresee.
func firstInBlock(text string, role class) uint {
	const eachByte = 0x0101010101010101
	b := text[:blockBytes]
	roles := uint64(classes[b[0]]) | uint64(classes[b[1]])<<8 | uint64(classes[b[2]])<<16 | uint64(classes[b[3]])<<24 |
		uint64(classes[b[4]])<<32 | uint64(classes[b[5]])<<40 | uint64(classes[b[6]])<<48 | uint64(classes[b[7]])<<56
	return uint(bits.TrailingZeros64(roles&(uint64(role)*eachByte))) / 8
}

// lenBefore counts the bytes before the first that has a role.
func lenBefore(text string, role class) int {
	rest := text
	for ; len(rest) >= blockBytes; rest = rest[blockBytes:] {
		// Most of a file passes through here on one core.
		if (classes[rest[0]]|classes[rest[1]]|classes[rest[2]]|classes[rest[3]]|
			classes[rest[4]]|classes[rest[5]]|classes[rest[6]]|classes[rest[7]])&role != 0 {
			return len(text) - len(rest) + int(firstInBlock(rest, role))
		}
	}
	for rest != "" && classes[rest[0]]&role == 0 {
		rest = rest[1:]
	}
	return len(text) - len(rest)
}

// endsPlainly is true of words that are certainly no note and carry no assessment.
func endsPlainly(word string) bool {
	last := word[len(word)-1]
	if last == '+' && len(word) > 1 {
		last = word[len(word)-2]
	}
	return last-'0' <= 9 || last == 'O'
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

// plainCommentLen measures a comment in braces that stays on its line and holds
// no other brace, and so cannot have run into the next game. It is 0 for anything else.
func plainCommentLen(text string) int {
	if text[0] != '{' {
		return 0
	}
	if end := 1 + lenBefore(text[1:], commentBreak); end < len(text) && text[end] == '}' {
		return end + 1
	}
	return 0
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
	end := start + uint(lenBefore(text[start:], valueBreak))
	if !strings.HasPrefix(text[end:], `"]`) {
		return false
	}
	s.takeTag(int(end)+len(`"]`), text[1:nameEnd], text[start:end])
	return true
}
