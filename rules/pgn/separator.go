package pgn

import (
	"io"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// closingResult follows the line that ends a game, for other programs, which pass over that line.
// Here it is part of the line, and no result.
const closingResult = "\n" + NoResult

// Separator returns what must follow text for any game after it to be read as one of its own.
// That completes a blank line. If the last game is left open, by its result, a tag or
// a comment, the lines "% {end of game}" and "*" come first, and the game keeps its fault.
func Separator(text string) string {
	lineEnds := lineEndsBefore(text)
	switch {
	case text == "":
		return ""
	// A comment hides the line end that lets a result close a variation which was left open.
	case !runsOn(text+paragraphBreak) && !runsOn(text+paragraphBreak+"{} "):
		return paragraphBreak[lineEnds:]
	case lineEnds == 0:
		return "\n" + pgntext.EndOfGame + closingResult + paragraphBreak
	}
	return pgntext.EndOfGame + closingResult + paragraphBreak
}

// runsOn reports whether a move after text would be part of its last game.
func runsOn(text string) bool {
	const probe = "e4"
	reader := Reader{MaxGameBytes: DefaultMaxGameBytes, window: window{text: text + probe, err: io.EOF}}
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
