package rules

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// A tally counts checks since the draw clock last began, in a game where only so many count toward the move limit.
type tally struct {
	known    bool
	surplus  bool     // the move that led here was a check too many
	checks   [2]int32 // by side
	excluded int32    // the plies that are left out: each check too many, and its answer
}

// clockHasReached reports whether so many plies count toward the move limit.
func (g *Game) clockHasReached(plies int32) bool {
	clock := g.now().DrawClock()
	return clock >= plies && (g.referee.history.CountedChecks == 0 || clock-g.tally().excluded >= plies)
}

// tally returns that of the current moment. It remembers, so that a history takes linear time however often it is asked.
func (g *Game) tally() tally {
	if known := len(g.tallies); known <= g.plies {
		g.tallies = slices.Grow(g.tallies, g.plies+1-known)[:g.plies+1]
		clear(g.tallies[known:])
	}
	n := g.plies
	for !g.tallies[n].known && g.clockRanInto(n) {
		n--
	}
	for n++; n <= g.plies; n++ {
		before, mover := g.tallies[n-1], g.line[n-1].Turn()
		t := tally{known: true, checks: before.checks, excluded: before.excluded}
		if len(g.line[n].Checkers()) > 0 {
			t.checks[mover]++
			t.surplus = int(t.checks[mover]) > g.referee.history.CountedChecks
		}
		if t.surplus || before.surplus {
			t.excluded++
		}
		g.tallies[n] = t
	}
	return g.tallies[g.plies]
}

// clockRanInto reports whether a move led to the nth moment, and left the draw clock running.
// A null move starts the tally afresh, for no history can be replayed through it.
func (g *Game) clockRanInto(n int) bool {
	return n > 0 && g.line[n].DrawClock() > 0 && g.line[n].Previous != core.PassAction
}
