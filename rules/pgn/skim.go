package pgn

import "strings"

// A skimmer is a state in a reading of movetext that looks only for what may end a game. Each byte
// has a row of successors, and a state is the shift that picks its own: a byte costs no branch.
type skimmer uint64

const (
	amongMoves skimmer = iota * skimmerBits
	inCastling
	inComment
	stopped

	skimmerBits = 6
	skimmerMask = 1<<skimmerBits - 1
)

var successors = func() (rows [256]skimmer) {
	for char := range rows {
		for _, from := range []skimmer{amongMoves, inCastling, inComment, stopped} {
			rows[char] |= from.successor(byte(char)) << from
		}
	}
	return rows
}()

// successor stops at a notable byte, and in a comment that is not plain.
func (s skimmer) successor(char byte) skimmer {
	switch {
	case s == stopped, s == inComment && (char == '{' || char == '\n'):
		return stopped
	case s == inComment && char != '}', char == '{':
		return inComment
	case char == 'O':
		return inCastling
	case classes[char]&notable == 0, s == inCastling && char == '-':
		return amongMoves
	}
	return stopped
}

// after is successor by the table. It leaves other bits above the state.
func (s skimmer) after(char byte) skimmer { return successors[char] >> (s & skimmerMask) }

// skimLen counts the bytes before the first that is notable, passing over castlings and plain comments.
func skimLen(text string) int {
	state, rest := amongMoves, text
	for ; len(rest) > blockBytes; rest = rest[blockBytes:] {
		// Most of a file passes through here on one core.
		next := state.after(rest[0]).after(rest[1]).after(rest[2]).after(rest[3]).
			after(rest[4]).after(rest[5]).after(rest[6]).after(rest[7]) & skimmerMask
		if next == stopped {
			break
		}
		state = next
	}
	at := len(text) - len(rest)
	for ; at < len(text); at++ {
		next := state.after(text[at]) & skimmerMask
		if next == stopped {
			break
		}
		state = next
	}
	if state == inComment {
		return strings.LastIndexByte(text[:at], '{')
	}
	return at
}
