package rules

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/pace"
)

// ErrTooManyMoves stops a paced game in a position whose moves would take too much memory to list.
var ErrTooManyMoves = core.ErrTooManyMoves

// SetPace guards a caller against a stranger's definition, in which one list of moves can take minutes. The game calls lap
// after about each quarter of a millisecond of its work, which is counted and not timed. lap may wait, or return an error to
// stop the game. A search ends as [Undetermined] once the game has run 10,000 laps. Only a game given by definition has laps.
//
// From then on, use the game only within [Paced], and not again once it has been stopped. A clone is not paced.
func (g *Game) SetPace(lap func() error) {
	g.meter = &core.Meter{Lap: lap}
	g.attachMeter()
}

func (g *Game) attachMeter() {
	for _, m := range g.line[:g.plies+1] {
		if p, ok := m.Position.(core.Metered); ok {
			p.SetMeter(g.meter)
		}
	}
}

// Paced runs work that uses paced games. Its error is that of the work, or that which stopped a game: see [Game.SetPace].
func Paced(work func() error) error { return pace.Run(work) }
