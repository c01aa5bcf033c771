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
	watch       int   // the fewest that can end the game, by that or by a foul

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
	case history.ClaimsThreefold() && !history.HasOffences():
		r.repetitions = automaticRepetitions
	case history.Repetitions > 0:
		r.repetitions = min(max(history.Repetitions, 2), never)
	}
	r.span = shortestCycle * (r.repetitions - 1)
	if r.watch = r.span; history.Foul != nil {
		r.watch = min(r.span, history.Foul.Plies)
	}
	return r
}

// near reports whether a draw clock, or a run of reversible plies, is long enough to end the game.
func (r *referee) near(clock int32, reversible int) bool {
	return clock >= r.clock || reversible >= r.watch
}

// endingByClock returns the draw that too many moves without progress bring.
func (g *Game) endingByClock() core.Ending {
	switch {
	case !g.clockHasReached(g.referee.clock):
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
	offence := g.endingByOffence(r.history.Offences...)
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

// endingByChase returns what the rule of chasing adds to endingByRepetition.
func (g *Game) endingByChase() core.Ending {
	r := &g.referee
	if r.history.Chasing == nil || g.plies-g.now().anchor < r.span || g.repetitions() < r.repetitions {
		return core.Ending{}
	}
	if graver := g.endingByOffence(r.history.Offences...); graver.Over() {
		return g.breakTie(graver)
	}
	if chase := g.endingByOffence(r.history.Chasing); chase.Decisive() {
		return chase
	}
	return core.Ending{}
}

// endingByOffence returns a loss for the side that has forced the repetition, or a draw if both are to blame.
func (g *Game) endingByOffence(offences ...*core.Offence) core.Ending {
	line, turn := g.line[:g.plies+1], g.now().Turn()
	for _, offence := range offences {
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

// breakTie decides a draw by the rules of history, in a game that has a way to.
func (g *Game) breakTie(ending core.Ending) core.Ending {
	if tiebreak := g.referee.history.Tiebreak; tiebreak != nil && ending.Outcome == core.Draw {
		ending.Outcome = tiebreak(g.now().Position)
	}
	return ending
}

// endingByFoul returns the loss that the latest moves bring, though no position need have returned.
func (g *Game) endingByFoul() core.Ending {
	foul := g.referee.history.Foul
	if foul == nil || g.plies-g.now().anchor < foul.Plies {
		return core.Ending{}
	}
	return foul.Judge((*reversibleRun)(g))
}

// reversibleRun is a game as a [core.Run].
type reversibleRun Game

func (r *reversibleRun) Plies() int { return r.plies - r.line[r.plies].anchor }

func (r *reversibleRun) Back(plies int) (core.Action, core.Position) {
	m := &r.line[r.plies-plies]
	return m.Previous, m.Position
}
