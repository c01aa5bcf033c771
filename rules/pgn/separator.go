package pgn

import (
	"io"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// Separator returns what must follow text for any game after it to be read as one of
// its own. That completes a blank line. If the last game is left open, by its
// result, a tag or a comment, the line "% {end of game}" comes first, and the game keeps its fault.
func Separator(text string) string {
	lineEnds := lineEndsBefore(text)
	switch {
	case text == "":
		return ""
	case !leavesGameOpen(text):
		return paragraphBreak[lineEnds:]
	case lineEnds == 0:
		return "\n" + pgntext.EndOfGame + paragraphBreak
	}
	return pgntext.EndOfGame + paragraphBreak
}

// leavesGameOpen tries text with the least that can start a game.
func leavesGameOpen(text string) bool {
	const probe = "e4"
	reader := Reader{MaxGameBytes: DefaultMaxGameBytes, window: window{text: text + paragraphBreak + probe, err: io.EOF}}
	for last := ""; ; {
		game, err := reader.Read()
		if err != nil {
			return last != probe
		}
		last = game.Text
	}
}

// endsGameAt reports whether the line that ends a game starts at an offset.
func endsGameAt(text string, offset int) bool {
	return strings.HasPrefix(text[offset:], pgntext.EndOfGame) && lineEndsBefore(text[:offset]) > 0
}
