package pgn

import "strings"

// A Tag is one pair from a game's header, such as [White "Ada"].
type Tag struct {
	Name, Value string
}

// maxNameBytes is the standard's limit on a symbol.
const maxNameBytes = 255

func isLetter(b byte) bool { return (b|('a'-'A'))-'a' <= 'z'-'a' }

// tagOpening reads `[Name "` from text, which starts with the bracket. Size is 0
// when no quote follows the name.
func tagOpening(text string) (name string, size int) {
	rest := trimLeadingSpace(text[1:])
	if rest == "" || !isLetter(rest[0]) && classes[rest[0]]&(digit|wide) == 0 {
		return "", 0
	}
	n := 0
	for n < len(rest) && n <= maxNameBytes {
		if b := rest[n]; !isLetter(b) && (b == ']' || b == '\\' || endsWord(rest[n:]) || charLen(rest[n:], quotes) > 0) {
			break
		}
		n++
	}
	name, rest = rest[:n], trimLeadingSpace(rest[n:])
	quote := 1
	if !strings.HasPrefix(rest, `"`) {
		quote = charLen(rest, quotes)
	}
	if quote == 0 || n == 0 || n > maxNameBytes {
		return name, 0
	}
	return name, len(text) - len(rest) + quote
}

func startsTag(text string) bool {
	if !strings.HasPrefix(text, "[") {
		return false
	}
	_, size := tagOpening(text)
	return size > 0
}

// eventOpening is the surest sign that a game starts, wherever it stands.
const eventOpening = `[Event "`

// strictValue reads a value and the `"]` after it as the standard has them.
// Size is 0 when text is not of that form.
func strictValue(text string) (value string, size int) {
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case '\n':
			return "", 0
		case '\\':
			if at+1 < len(text) && text[at+1] != '\n' {
				at++
			}
		case '"':
			if end := bracketEnd(text, at+1); end > 0 {
				return text[:at], end
			}
			return "", 0
		}
	}
	return "", 0
}

// looseValue reads a value that has curly quotes, or bare quotes or backslashes.
// One that is never closed ends with its line, or where another tag starts.
func looseValue(text string) (value string, size int, closed bool) {
	for at, char := range text {
		switch {
		case char == '\n' || char == '[' && startsTag(text[at:]):
			return "", at, false
		case strings.ContainsRune(quotes, char):
			if end := bracketEnd(text, at+len(string(char))); end > 0 {
				return text[:at], end, true
			}
		}
	}
	return "", len(text), false
}

// bracketEnd is the offset after the "]" that comes next from at, or 0.
func bracketEnd(text string, at int) int {
	if rest := trimLeadingSpace(text[at:]); strings.HasPrefix(rest, "]") {
		return len(text) - len(rest) + 1
	}
	return 0
}

// isPlainValue is true of most values, which are written as they are.
func isPlainValue(value string) bool {
	for _, b := range []byte(value) {
		if b < ' ' || b > '~' || classes[b]&valueBreak != 0 {
			return false
		}
	}
	return true
}

var (
	unescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
	escaper   = strings.NewReplacer(`"`, `\"`, `\`, `\\`)
)
