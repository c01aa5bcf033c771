package rules

import "github.com/arbiter/arbiter/rules/internal/core"

// SetPace guards a server against a stranger's definition, in which one list of moves can take minutes. The game calls lap
// after about each quarter of a millisecond of its work, which is counted and not timed. lap may wait, or return an error to
// stop the game. A search ends as [Undetermined] once the game has run 10,000 laps. Only a game given by definition has laps.
//
// From then on, use the game only within [github.com/arbiter/arbiter/rules/pace.Run]. A clone is not paced.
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
