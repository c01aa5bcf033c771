package rules

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// Resume returns the shortest game that is judged like this one from here on: the
// position after the last move that can never be undone, and the moves since, in UCI.
// It goes further back while that position would not say how near the move limit is:
// where checks are counted toward the limit, or a count such as makruk's hides the clock.
// Under [Game.SetNotation] both are written so that they are read back under the same notation.
// It does not carry an ending made by [Game.End].
func (g *Game) Resume() (position string, moves []string) {
	first := g.firstThatMatters()
	if g.chosen != nil {
		return g.resumeInNotation(first)
	}
	return g.positionAfter(first), g.movesAfter(first)
}

// firstThatMatters returns the earliest moment that any verdict from here on can depend on.
func (g *Game) firstThatMatters() int {
	first := g.now().anchor
	if g.referee.history.MoveLimit == 0 {
		return first
	}
	for g.plies-first < int(g.now().DrawClock()) && g.clockRanInto(first) && !g.textHoldsClock(first) {
		first--
	}
	return first
}

// textHoldsClock reports whether the nth position, as it is written, says how near the move limit is.
// It has no tally of checks, and a count stands in place of its clock.
func (g *Game) textHoldsClock(n int) bool {
	return g.referee.history.CountedChecks == 0 && (!g.variant.def.CountsToDraw || g.line[n].Details().Count.Limit == 0)
}

// resumeInNotation is Resume for a game that is to be read back under its notation.
func (g *Game) resumeInNotation(anchor int) (position string, moves []string) {
	earliest := g.afterLastNullMove()
	if g.chosen.LooksBack {
		anchor = min(anchor, max(g.plies-1, earliest))
	}
	position = g.positionAfter(anchor)
	// Only SFEN keeps count of the plies after a handicap. Where it cannot hold the anchor, it did hold the start.
	if g.secondBegan {
		for _, plies := range [...]int{anchor, earliest} {
			if sfen, whole := g.sfenAfter(plies); whole {
				position, anchor = sfen, plies
				break
			}
		}
	}
	moves = g.movesAfter(anchor)
	if !g.chosen.ReadsUCI {
		for i := range moves {
			moves[i] = string(g.readers[0].Append(nil, g.line[anchor+i+1].Previous, &g.line[anchor+i].Moment, nil, nil))
		}
	}
	return position, moves
}

// afterLastNullMove returns the earliest moment from which the game can be replayed.
func (g *Game) afterLastNullMove() int {
	n := g.plies
	for n > 0 && g.line[n].Previous != core.PassAction {
		n--
	}
	return n
}

// sfenAfter returns an earlier position as SFEN, and whether that is all of it: SFEN has no clock, rights or count of checks.
func (g *Game) sfenAfter(plies int) (sfen string, whole bool) {
	sfen = notation.SFEN(g.variant.def, g.line[plies].Position, g.secondBegan)
	spare := g.line[g.plies+1].Position
	_, err := g.readers.ReadPosition(sfen, spare)
	return sfen, err == nil && string(spare.AppendText(nil)) == g.positionAfter(plies)
}
