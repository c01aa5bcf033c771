package pgn

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

const paragraphBreak = pgntext.ParagraphBreak

// commentLen measures the comment that text starts with. One that runs into
// the next game is unclosed, and ends where that game's tags begin.
func commentLen(text string) (size int, closed, starved bool) {
	if size := plainCommentLen(text); size > 0 {
		return size, true, false
	}
	return anyCommentLen(text)
}

func anyCommentLen(text string) (size int, closed, starved bool) {
	firstTag := len(text)
	for at := 1; at < len(text); at++ {
		switch text[at] {
		case '}':
			return at + 1, true, false
		case '%':
			if endsGameAt(text, at) {
				return min(firstTag, at), false, false
			}
		case '{':
			if firstTag < at {
				return firstTag, false, false
			}
		case '[':
			if strings.HasPrefix(text[at:], "[%") || !startsTag(text[at:]) {
				continue
			}
			lineEnds := lineEndsBefore(text[:at])
			isEvent := strings.HasPrefix(text[at:], eventOpening)
			if lineEnds > 0 || isEvent {
				firstTag = min(firstTag, at)
			}
			if lineEnds > 1 && isEvent {
				return firstTag, false, false
			}
		}
	}
	return firstTag, false, true
}

// noteLen measures the comment that text starts with, of any of the three
// forms. It is 0 for none, and for one that is unclosed.
func noteLen(text string) (size int, starved bool) {
	switch {
	case text == "":
	case text[0] == ';' || text[0] == '%':
		size = lineLen(text)
		return size, size == len(text)
	case text[0] == '{':
		size, closed, starved := commentLen(text)
		if closed {
			return size, false
		}
		return 0, starved
	}
	return 0, false
}

// isPlainComment is true of most comments: those that are tidy, and need no care to be written or read.
func isPlainComment(comment string) bool {
	return comment != "" && plainWordsLen(comment) == len(comment) && comment[len(comment)-1] != ' '
}

// plainWordsLen measures the words that text starts with, each with the one space that may follow it.
func plainWordsLen(text string) int {
	for at := range len(text) {
		if b := text[at]; unplain[b] && (b != ' ' || at == 0 || text[at-1] == ' ') {
			return at
		}
	}
	return len(text)
}

// unplain has 0xEF as the first byte of a byte order mark.
var unplain = [256]bool{' ': true, '\t': true, '\n': true, '\v': true, '\f': true, '\r': true, '{': true, '}': true, '&': true, 0xEF: true}

// leadingPlainComment reads a plain comment in braces, which may have a space before it and inside each brace.
// Its size is 0 for anything else.
func leadingPlainComment(text string) (comment string, size int) {
	rest, opened := strings.CutPrefix(strings.TrimPrefix(text, " "), "{")
	if !opened {
		return "", 0
	}
	rest = strings.TrimPrefix(rest, " ")
	end := plainWordsLen(rest)
	if end == 0 || end == len(rest) || rest[end] != '}' {
		return "", 0
	}
	return strings.TrimSuffix(rest[:end], " "), len(text) - len(rest) + end + 1
}

// cutWords cuts a paragraph at the first space where its line may break: not
// inside a command, nor before what would pass for an escape or a tag.
func cutWords(paragraph string) (words, rest string) {
	const longestCommand = 60
	at := 0
	if strings.HasPrefix(paragraph, "[%") {
		at = max(strings.IndexByte(paragraph[:min(len(paragraph), longestCommand)], ']'), 0)
	}
	for {
		space := strings.IndexByte(paragraph[at:], ' ')
		if space < 0 {
			return paragraph, ""
		}
		at += space + 1
		if rest = paragraph[at:]; !strings.HasPrefix(rest, "%") && !startsTag(rest) {
			return paragraph[:at-1], rest
		}
	}
}
