// Package notation reads and writes moves. A notation stands outside the position: it turns
// text into a [core.Intent] and a move into text, and leaves what is legal to the engine.
package notation

import (
	"errors"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// A Notation is one way of writing the moves of one game. It may also be a [Rereader], a [PlaceNamer] or a [PositionReader].
type Notation interface {
	// Read says what text asks for. The error is a [*Contradiction], or else tells that the text is not of this notation.
	Read(text string, at *Moment, in *core.Intent) error
	// Append appends a legal move or the null move. after is the position that it leads to, or nil to leave out any
	// mark of a check. legal holds all the legal moves or none, and its spare capacity is used as scratch space.
	Append(dst []byte, a core.Action, at *Moment, after core.Position, legal []core.Action) []byte
}

// Moment is what a notation may look at.
type Moment struct {
	core.Position
	Previous core.Action // the move that led here, or 0 at the start
}

// A Rereader is a notation in which text may have a second meaning, for when no legal move fits the first.
type Rereader interface {
	// Reread changes what Read made of text to that meaning, if there is one.
	Reread(text string, in *core.Intent) bool
}

// A PlaceNamer is a notation with its own names for the parts of the board.
type PlaceNamer interface {
	// NamePlace returns its name for a square, a file or a rank, such as "e4", "e" or "4".
	NamePlace(place string) string
}

// A PositionReader is a notation with its own way of writing positions.
type PositionReader interface {
	// Canonical returns text as Position.Parse reads it, which is unchanged if it is not written in that way.
	Canonical(text string) (string, error)
}

// Why text is no move.
var (
	ErrNotAMove      = errors.New("not a move")
	ErrForeignLetter = errors.New("a piece letter that the game does not have")
)

// A Contradiction is the error for a move that is well written, but states what the board belies.
type Contradiction struct{ core.Refusal }

func (c *Contradiction) Error() string { return c.Key.English(c.Args()) }

// all lists the notations, in the order in which they are tried.
var all = []struct {
	name    string
	of      func(*core.Variant) Notation // nil for a game that lacks it
	unasked bool                         // its text is read even if it was not chosen
}{
	{"san", newSAN, true},
	{"uci", newUCI, false}, // SAN reads it too
}

// Named returns a notation of a game, or nil if it has none of that name.
func Named(v *core.Variant, name string) Notation {
	for _, listed := range all {
		if listed.name == name {
			return listed.of(v)
		}
	}
	return nil
}

// Unasked returns the notations in which a game is read when none is chosen.
func Unasked(v *core.Variant) Readers {
	var readers Readers
	for _, listed := range all {
		if n := listed.of(v); n != nil && listed.unasked {
			readers = append(readers, n)
		}
	}
	return readers
}
