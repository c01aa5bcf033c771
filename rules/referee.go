package rules

import (
	"math"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// The limits at which FIDE's draws need no claim, in plies and in occurrences.
const automaticClock, automaticRepetitions = 150, 5

// shortestCycle is the fewest plies that bring a position back.
const shortestCycle = 4

// referee holds the limits at which a game ends by itself, and what decided an ending off the board.
type referee struct {
	clock       int32 // plies on the draw clock
	repetitions int   // occurrences of one position
	span        int   // the fewest reversible plies in which repeating can end the game
	clockDraw   string
	repeatDraw  string

	verdict Winnability // of the last resignation or timeout
}

func newReferee(def *core.Variant) referee {
	history := &core.FIDEHistory
	r := referee{clock: math.MaxInt32, repetitions: math.MaxInt, span: math.MaxInt}
	switch {
	case history.ClaimsFiftyMoves():
		r.clock, r.clockDraw = automaticClock, core.SeventyFiveMoves
	case history.MoveLimit > 0:
		r.clock, r.clockDraw = int32(2*min(history.MoveLimit, math.MaxInt32/2)), core.MoveLimit
	}
	if history.Repetitions > 0 {
		r.repetitions, r.repeatDraw = max(history.Repetitions, 2), core.Repetition
		r.span = shortestCycle * (min(r.repetitions, math.MaxInt32/shortestCycle) - 1)
	}
	return r
}

// near reports whether a draw clock, or a run of reversible plies, is long enough to end the game.
func (r *referee) near(clock int32, reversible int) bool {
	return clock >= r.clock || reversible >= r.span
}
