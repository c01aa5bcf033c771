package pgn

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// overrunContext is how much text nextGameStart needs on both sides of a place.
const overrunContext = 2 * lookahead

// skipOverrun passes over the rest of a game that is too long. That may be
// gigabytes, so it looks only for the plain signs of a new game.
func (r *Reader) skipOverrun() {
	r.skipUntil(overrunContext, nextGameStart)
	r.skipToGame()
}

func nextGameStart(text string) int {
	marked := indexWhere(text, "[", func(at int) bool {
		if strings.HasPrefix(text[at:], eventOpening) {
			return true
		}
		if at == 0 || text[at-1] != '\n' || !startsTag(text[at:]) {
			return false
		}
		above := strings.TrimSpace(text[max(at-lookahead, 0):at])
		return above != "" && !strings.HasSuffix(above, "]")
	})
	if marked >= 0 {
		text = text[:marked]
	}
	if ended := strings.Index(text, "\n"+pgntext.EndOfGame); ended >= 0 {
		text, marked = text[:ended], ended
	}
	tagless := indexWhere(text, "\n\n1.", func(at int) bool {
		above := strings.TrimSpace(text[max(at-lookahead, 0):at])
		return wholeResult(above[strings.LastIndexAny(above, " \n")+1:]) != ""
	})
	if tagless >= 0 {
		return tagless
	}
	return marked
}

// indexWhere is the first place of sign in text at which holds is true, or -1.
func indexWhere(text, sign string, holds func(at int) bool) int {
	for at := 0; ; at++ {
		next := strings.Index(text[at:], sign)
		if next < 0 {
			return -1
		}
		if at += next; holds(at) {
			return at
		}
	}
}
