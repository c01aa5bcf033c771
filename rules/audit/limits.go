package audit

import (
	"cmp"
	"fmt"

	"github.com/arbiter/arbiter/rules/pgn"
)

// Limits bound one game. A game past one has the problem [LimitExceeded]. A
// limit that is 0 takes its value from [DefaultLimits].
type Limits struct {
	PositionBytes  int
	MoveBytes      int
	Plies          int // from the start of a game to the end of any line
	GameBytes      int // of PGN
	TagBytes       int // for all tags together
	VariationDepth int
	Nodes          int // the moves of a tree that is imported or exported
}

// DefaultLimits returns the limits that no real game passes.
func DefaultLimits() Limits { return Limits{}.withDefaults() }

func (l Limits) withDefaults() Limits {
	return Limits{
		PositionBytes:  cmp.Or(l.PositionBytes, 512),
		MoveBytes:      cmp.Or(l.MoveBytes, 32),
		Plies:          cmp.Or(l.Plies, 20_000), // The longest legal game of chess has fewer than 18,000.
		GameBytes:      cmp.Or(l.GameBytes, pgn.DefaultMaxGameBytes),
		TagBytes:       cmp.Or(l.TagBytes, 64<<10),
		VariationDepth: cmp.Or(l.VariationDepth, 512),
		Nodes:          cmp.Or(l.Nodes, 100_000),
	}
}

// tooMuch is the problem of passing a limit; the message has a %d for its value.
func tooMuch(limit string, value int, message string) Problem {
	return Problem{Code: LimitExceeded, Limit: limit, Message: fmt.Sprintf(message, value)}
}

func tooManyBytes(limit int) Problem {
	return tooMuch("GameBytes", limit, "The game is longer than the limit of %d bytes.")
}

func tooManyTagBytes(limit int) Problem {
	return tooMuch("TagBytes", limit, "The game's tags are longer than the limit of %d bytes.")
}
