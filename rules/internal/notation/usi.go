package notation

import (
	"strconv"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// usi is what shogi's engines speak: 7g7f, 8h2b+, P*5e. It is UCI with other names for the squares, and so
// it can write any move of any game. The other notations of shogi fall back on it for what they have no form for.
type usi struct{ *shogi }

func newUSI(v *core.Variant) Notation {
	if s := shogiOf(v); s != nil {
		return usi{s}
	}
	return nil
}

// Read implements Notation.
func (u usi) Read(text string, at *Moment, in *core.Intent) error {
	if !u.opens(cursor(text)) {
		return errNotAMove
	}
	var asUCI []byte
	for c := cursor(text); !c.done(""); {
		if square := u.takeLettered(&c); square != core.NoSquare {
			asUCI = square.Append(asUCI)
		} else if c.take("*") {
			asUCI = append(asUCI, '@')
		} else {
			var r rune
			r, c = c.peek()
			asUCI = utf8.AppendRune(asUCI, r)
		}
	}
	return u.grammar.Read(string(asUCI), at, in)
}

// opens reports whether a text starts with two squares, or with a drop.
func (u usi) opens(c cursor) bool {
	if u.takeLettered(&c) == core.NoSquare {
		if c.take("+"); c.letter() == 0 || !c.take("*") {
			return false
		}
	}
	return u.takeLettered(&c) != core.NoSquare
}

// Append implements Notation.
func (u usi) Append(dst []byte, a core.Action, _ *Moment, _ core.Position, _ []core.Action) []byte {
	for text := string(AppendUCI(nil, a, u.game)); text != ""; {
		square, rest := cutSquare(text)
		switch {
		case square != core.NoSquare:
			dst, text = u.appendLettered(dst, square), rest
		case text[0] == '@':
			dst, text = append(dst, '*'), text[1:]
		default:
			dst, text = append(dst, text[0]), text[1:]
		}
	}
	return dst
}

// cutSquare takes a square off the front of UCI, or returns NoSquare.
func cutSquare(uci string) (_ core.Square, rest string) {
	end := 1
	for end < len(uci) && isDigit(uci[end]) {
		end++
	}
	rank, err := strconv.Atoi(uci[1:end])
	if err != nil || uci[0]-'a' >= core.MaxFiles {
		return core.NoSquare, uci
	}
	return core.SquareAt(int(uci[0]-'a'), rank-1), uci[end:]
}

func isDigit(c byte) bool { return c-'0' < 10 }

// NamePlace implements PlaceNamer.
func (u usi) NamePlace(place string) string { return u.namePlace(place, strconv.Itoa, rankLetter) }
