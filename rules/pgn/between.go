package pgn

import (
	"strings"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// skipToGame passes over all that stands between games, and empties the window
// if no game follows.
func (r *Reader) skipToGame() {
	for {
		r.settle(r.reach(), seesEnough)
		if size := len(r.text) - len(trimLeadingSpace(r.text)); size > 0 {
			r.advance(size)
			continue
		}
		if r.text == "" {
			return
		}
		r.sawText = true
		switch head := core.Clip(r.text, lookahead); {
		case strings.HasPrefix(head, pgntext.EndOfGame+closingResult):
			r.advance(len(pgntext.EndOfGame + closingResult))
		case strings.HasPrefix(head, pgntext.OtherFormat):
			return
		case head[0] == ';' || head[0] == '%':
			r.skipUntil(0, func(text string) int { return strings.IndexByte(text, '\n') })
		case head[0] == '{':
			if !r.skipComment() {
				return
			}
		case startsGame(head):
			return
		default:
			r.skipText(head)
		}
	}
}

// skipComment passes over a comment, unless it is unclosed: that is a damaged game.
func (r *Reader) skipComment() bool {
	var size int
	r.settle(r.reach(), func(text string) bool {
		var starved bool
		size, starved = noteLen(text)
		return !starved
	})
	r.advance(size)
	return size > 0
}

// skipText passes over the rest of a line, or up to a game that starts in it.
func (r *Reader) skipText(head string) {
	const excerptBytes = 60
	// Text that is no PGN is told ahead of comments that passed their limit, which have no excerpt.
	if r.skipped == nil || r.skipped.Excerpt == "" {
		excerpt := strings.TrimSpace(core.Clip(head[:lineLen(head)], excerptBytes))
		r.skipped = &Skipped{Excerpt: strings.Clone(excerpt), Line: r.line, Column: r.column}
	}
	_, first := utf8.DecodeRuneInString(head)
	r.advance(first)
	r.skipUntil(len(eventOpening), func(text string) int {
		for from := 0; from < len(text); from += lookahead {
			// Short steps keep this linear when many games share a line.
			part := text[from:min(from+lookahead+len(eventOpening), len(text))]
			line := part[:lineLen(part)]
			if at := strings.Index(line, eventOpening); at >= 0 {
				return from + at
			}
			if len(line) < len(part) {
				return from + len(line)
			}
		}
		return -1
	})
}
