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
	// The notation that was chosen may also claim text that is in doubt.
	Canonical(text string, chosen bool) (string, error)
}

// Why text is no move.
var (
	errNotAMove      = errors.New("not a move")
	errForeignLetter = errors.New("a piece letter that the game does not have")
)

// A Contradiction is the error for a move that is well written, but states what the board belies.
type Contradiction struct{ core.Refusal }

func (c *Contradiction) Error() string { return c.Key.English(c.Args()) }

// use says when a notation is read, and whether a game lists it.
type use uint8

const (
	unasked   use = 1 << iota // its text is read even if it was not chosen
	choosing                  // it may be chosen
	listed                    // and is one of the game's own notations
	notUCI                    // once it is chosen, UCI means another move
	looksBack                 // a move may be written by way of the one before, as 同 is
	byPly                     // its players number every ply
)

// all lists the notations, in the order in which they are tried.
var all = []struct {
	name    string
	of      func(*core.Variant) Notation // nil for a game that lacks it
	use     use
	example string
}{
	{"san", newGamesSAN, unasked, "Nf3"},
	{"uci", newUCI, 0, "g1f3"}, // SAN reads it
	{"usi", newUSI, unasked | choosing | listed | byPly, "7g7f"},
	{"csa", newCSA, unasked | choosing | listed | byPly, "+7776FU"},
	{"japanese", newJapanese, unasked | choosing | listed | byPly | looksBack, "▲７六歩"},
	{"western", newWestern, unasked | choosing | listed, "P-7f"},
	{"kif", newKIF, choosing | looksBack, "７六歩(77)"},
	{"cutechess", newCutechess, choosing, "Pc4"},
	{"ucci", newUCCI, choosing | listed | notUCI, "h2e2"},
	{"wxf", newWXF, unasked | choosing | listed, "C2=5"},
	{"chinese", newChinese, unasked | choosing | listed, "炮二平五"},
}

// Named returns a notation of a game, or nil if it has none of that name.
func Named(v *core.Variant, name string) Notation {
	for _, entry := range all {
		if entry.name == name {
			return entry.of(v)
		}
	}
	return nil
}

// A Choice is a notation that may be chosen for a game.
type Choice struct {
	Name, Example                      string
	Listed, ReadsUCI, LooksBack, ByPly bool
	Readers                            Readers // itself, and then those that are read unasked
}

// Of returns the notations in which a game is read when none is chosen, and those that may be.
func Of(v *core.Variant) (readers Readers, choices []Choice) {
	for _, entry := range all {
		n := entry.of(v)
		if n != nil && entry.use&unasked != 0 {
			readers = append(readers, n)
		}
		if n != nil && entry.use&choosing != 0 {
			choices = append(choices, Choice{
				Name: entry.name, Example: entry.example, Readers: Readers{n},
				Listed: entry.use&listed != 0, ReadsUCI: entry.use&notUCI == 0, LooksBack: entry.use&looksBack != 0,
				ByPly: entry.use&byPly != 0,
			})
		}
	}
	for i := range choices {
		choices[i].Readers = append(choices[i].Readers, readers...)
	}
	return readers, choices
}

// Choosable names the notations that may be chosen for some game.
func Choosable() (names []string) {
	for _, entry := range all {
		if entry.use&choosing != 0 {
			names = append(names, entry.name)
		}
	}
	return names
}
