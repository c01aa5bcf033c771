package rules

import (
	"math"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// FIDE's limits, in plies and in occurrences: those that allow a claim, and those that need none.
const (
	claimableClock, automaticClock             = 100, 150
	claimableRepetitions, automaticRepetitions = 3, 5
)

// shortestCycle is the fewest plies that bring a position back.
const shortestCycle = 4

// referee applies a game's rules of history, and remembers what decided an ending off the board.
type referee struct {
	history     *core.HistoryRules
	clock       int32 // the plies on the draw clock that end the game
	repetitions int   // the occurrences of a position at which its rules of repetition begin to apply
	span        int   // the fewest reversible plies that hold so many
	decides     bool  // whether repeating can lose the game

	verdict Winnability // of the last event
}

func newReferee(def *core.Variant) referee {
	const never = math.MaxInt32 / shortestCycle
	history := &def.History
	r := referee{history: history, clock: math.MaxInt32, repetitions: never}
	switch {
	case history.ClaimsFiftyMoves():
		r.clock = automaticClock
	case history.MoveLimit > 0:
		r.clock = int32(2 * min(history.MoveLimit, never))
	}
	switch {
	case history.ClaimsThreefold() && history.Offences == nil:
		r.repetitions = automaticRepetitions
	case history.Repetitions > 0:
		r.repetitions = min(max(history.Repetitions, 2), never)
	}
	r.decides = history.Offences != nil || history.RepetitionResult != core.FIDEHistory.RepetitionResult
	r.span = shortestCycle * (r.repetitions - 1)
	return r
}

// near reports whether a draw clock, or a run of reversible plies, is long enough to end the game.
func (r *referee) near(clock int32, reversible int) bool {
	return clock >= r.clock || reversible >= r.span
}

// endingByClock returns the draw that too many moves without progress bring.
func (g *Game) endingByClock() core.Ending {
	switch {
	case g.now().DrawClock() < g.referee.clock:
		return core.Ending{}
	case g.referee.history.ClaimsFiftyMoves():
		return core.Drawn(core.SeventyFiveMoves)
	}
	return core.Drawn(core.MoveLimit)
}

// endingByRepetition returns the draw or win that the return of the current position brings.
func (g *Game) endingByRepetition() core.Ending {
	r, now := &g.referee, g.now()
	if g.plies-now.anchor < r.span {
		return core.Ending{}
	}
	occurrences := g.repetitions()
	if occurrences < r.repetitions {
		return core.Ending{}
	}
	offence := g.endingByOffence()
	switch {
	case offence.Decisive():
		return offence
	case r.history.ClaimsThreefold() && occurrences < automaticRepetitions:
		return core.Ending{}
	case r.history.ClaimsThreefold():
		return core.Drawn(core.FivefoldRepetition)
	case offence.Over():
		return offence
	}
	return core.Ending{Outcome: r.history.RepetitionResult[now.Turn()], Termination: core.Repetition}
}

// endingByOffence returns a loss for the side that has forced the repetition, or a draw if both are to blame.
func (g *Game) endingByOffence() core.Ending {
	line, turn := g.line[:g.plies+1], g.now().Turn()
	for _, offence := range g.referee.history.Offences {
		switch mover, other := g.repeats.index(line).offenders(line, offence, g.referee.repetitions); {
		case mover && other:
			return core.Drawn(core.Repetition)
		case mover:
			return core.Win(turn.Other(), offence.Termination)
		case other:
			return core.Win(turn, offence.Termination)
		}
	}
	return core.Ending{}
}

func (g *Game) claimableDraws(repetitions int) []Termination {
	var claims []Termination
	if g.referee.history.ClaimsThreefold() && repetitions >= claimableRepetitions {
		claims = append(claims, ThreefoldRepetition)
	}
	if g.referee.history.ClaimsFiftyMoves() && g.now().DrawClock() >= claimableClock {
		claims = append(claims, FiftyMoves)
	}
	return claims
}
