package rules

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// moment is a position, with how the game came to it.
type moment struct {
	notation.Moment
	anchor int    // the first moment that this one could repeat
	digest uint64 // of the position's Key, or 0 until it is needed
	dead   bool   // neither side can win
	// mayBeDrawn is clear when no automatic draw is even near, which spares most moves the look for one.
	mayBeDrawn bool
}

func (m *moment) judgeMaterial() { m.dead = m.Dead(false) }

// blankGame returns a game with room for the moment after a number of moves, and no position yet.
func (v *compiled) blankGame(plies int) *Game {
	g := &Game{variant: v, readers: v.readers, referee: newReferee(v.def), text: make([]byte, 0, 128)}
	// Writing SAN lists the replies to a check while it holds the list of moves.
	g.moves = make([]core.Action, 0, core.MaxMoves+2*usualMoves)
	g.reserve(plies)
	if reader, ok := g.now().Position.(core.SANReader); ok {
		g.playSAN = reader.SANPlayer()
	}
	return g
}

// Clone returns a game with the same history, setting and ending, which goes on without this one.
func (g *Game) Clone() *Game {
	clone := g.variant.blankGame(g.plies + 1)
	clone.plies, clone.warnings, clone.playOn, clone.event = g.plies, g.warnings, g.playOn, g.event
	clone.referee, clone.readers = g.referee, g.readers
	clone.chosen, clone.secondBegan = g.chosen, g.secondBegan
	for i, m := range g.line[:g.plies+1] {
		m.CopyTo(clone.line[i].Position)
		m.Position = clone.line[i].Position
		clone.line[i] = m
	}
	if g.meter != nil {
		clone.attachMeter()
	}
	return clone
}

func (g *Game) now() *moment { return &g.line[g.plies] }

// advance plays a legal move.
func (g *Game) advance(a core.Action) {
	before, after := g.step()
	g.record(before, after, a, before.Play(a, after.Position))
}

// step returns the current moment, and the one into which the next move is played.
func (g *Game) step() (before, after *moment) {
	if len(g.line) <= g.plies+2 {
		g.reserve(g.plies + 2)
	}
	return &g.line[g.plies], &g.line[g.plies+1]
}

// record enters a move that has been played into after.
func (g *Game) record(before, after *moment, a core.Action, effect core.Effect) {
	g.plies++
	anchor, earlier := g.plies, before.anchor
	if effect.Reversible {
		anchor = earlier
	}
	after.Previous, after.anchor, after.dead, after.digest = a, anchor, before.dead, 0
	if effect.ChangesMaterial {
		after.judgeMaterial()
	}
	after.mayBeDrawn = after.dead || g.referee.near(effect.DrawClock, g.plies-anchor)
}

// reserve makes room for the moment after a number of moves.
func (g *Game) reserve(plies int) {
	if len(g.line) <= plies {
		positions := g.variant.def.NewPositions(max(len(g.line), plies+1-len(g.line), 4))
		g.line = slices.Grow(g.line, len(positions))
		for _, p := range positions {
			g.line = append(g.line, moment{Moment: notation.Moment{Position: p}})
		}
	}
}
