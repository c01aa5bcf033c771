package pgn

import (
	"regexp"
	"strings"
)

// PGN cannot escape a character in braces, and many programs read the moves in a
// comment after a semicolon. So a comment's } is written as HTML has it, and so is
// the [ of a quoted tag that would pass for the next game's.
const rightBrace, leftBracket = "&rbrace;", "&lbrack;"

// entity matches those two, and text that was escaped for looking like them.
var entity = regexp.MustCompile(`&((amp;)*(rbrace|lbrack);)`)

func escapeComment(text string) string {
	return strings.ReplaceAll(entity.ReplaceAllString(text, "&amp;$1"), "}", rightBrace)
}

var tagHider = strings.NewReplacer("[%", "[%", "[", leftBracket)

// hideTags escapes every bracket but those of commands.
func hideTags(text string) string { return tagHider.Replace(text) }

func unescapeComment(text string) string {
	return entity.ReplaceAllStringFunc(text, func(found string) string {
		switch found {
		case rightBrace:
			return "}"
		case leftBracket:
			return "["
		}
		return "&" + found[len("&amp;"):]
	})
}
