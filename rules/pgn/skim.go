package pgn

import "strings"

// Skimming looks only for what may end a game, and leaves the tokens to be read on other cores.

// The states of movetextMachine.
const (
	amongMoves state = (iota + 1) * stateBits
	inCastling
	inComment
)

// movetextMachine stops at a notable byte, and in a comment that is not plain.
var movetextMachine = newMachine(func(from state, char byte) state {
	switch {
	case from == inComment && (char == '{' || char == '\n'):
		return stopped
	case from == inComment && char != '}', char == '{':
		return inComment
	case char == 'O':
		return inCastling
	case classes[char]&notable == 0, from == inCastling && char == '-':
		return amongMoves
	}
	return stopped
})

// skimLen counts the bytes before the first that is notable, passing over castlings and plain comments.
func skimLen(text string) int {
	size, last := movetextMachine.run(text, amongMoves)
	if last == inComment {
		return strings.LastIndexByte(text[:size], '{')
	}
	return size
}

// The states of headerMachine.
const (
	beforeTag state = (iota + 1) * stateBits
	beforeName
	inName
	beforeValue
	inValue
	afterValue
	atLineEnd
)

// headerMachine reads tags in export format that have no escapes, one to a line.
var headerMachine = newMachine(func(from state, char byte) state {
	switch {
	case from == beforeTag && char == '[':
		return beforeName
	case (from == beforeName || from == inName) && isLetter(char):
		return inName
	case from == inName && char == ' ':
		return beforeValue
	case from == beforeValue && char == '"', from == inValue && classes[char]&valueBreak == 0:
		return inValue
	case from == inValue && char == '"':
		return afterValue
	case from == afterValue && char == ']':
		return atLineEnd
	case from == atLineEnd && char == '\n':
		return beforeTag
	}
	return stopped
})

// tidyGameLen measures a game in export format that has nothing notable before its result. It is 0 for any other.
// It is only a short cut: a fuzz test holds it equal to the splitter.
func tidyGameLen(text string) int {
	// A name that is too long may end a game, and the machine would read on through all those after it.
	const mostHeaderBytes = 4 << 10
	size, last := headerMachine.run(text[:min(len(text), mostHeaderBytes)], beforeTag)
	if last != beforeTag || !strings.HasPrefix(text[size:], "\n1.") || mayHoldLongName(text[:size]) {
		return 0
	}
	size += skimLen(text[size:])
	for text[size-1] != ' ' && text[size-1] != '\n' {
		size--
	}
	switch result, _, _ := strings.Cut(text[size:min(size+len(Draw)+1, len(text))], "\n"); result {
	case WhiteWins, BlackWins, Draw, NoResult:
		return size + len(result)
	}
	return 0
}

// mayHoldLongName is true if a tag's name is too long, which a machine cannot count.
func mayHoldLongName(header string) bool {
	const stride = maxNameBytes / 2
	for ; len(header) > stride; header = header[stride:] {
		if strings.IndexByte(header[:stride], ' ') < 0 {
			return true
		}
	}
	return false
}
