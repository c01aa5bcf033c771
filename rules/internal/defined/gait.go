package defined

import (
	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// gait is one of a piece's ways of moving that depends on where other pieces stand.
type gait struct {
	manner          betza.Manner
	moves, captures bool
	rays            []*grid.Ray
	reach           [grid.Limit]grid.Set  // on an empty board
	legs            *[grid.Limit]grid.Set // the squares on which a lame piece is blocked
}

func newGait(w way, c core.Color) *gait {
	g := &gait{manner: w.Manner, moves: w.Moves, captures: w.Captures}
	if w.Manner == betza.Lame {
		g.legs = new([grid.Limit]grid.Set)
	}
	for _, step := range w.Steps {
		step = oriented(step, c)
		ray := grid.RayOf(step)
		g.rays = append(g.rays, ray)
		for s := range w.starts.All {
			reach := ray.From(s)
			if w.Range < betza.Unlimited {
				reach = grid.Walk(s, step, w.Range)
			}
			g.reach[s] = g.reach[s].Or(reach.And(w.ends))
			if g.legs != nil {
				g.legs[s] = g.legs[s].With(s.Step(betza.Leg(step)))
			}
		}
	}
	return g
}

// reached returns the squares that the gait comes to from a square, whatever stands on them.
func (g *gait) reached(from grid.Square, occupied grid.Set) grid.Set {
	var open grid.Set
	switch from %= grid.Limit; g.manner {
	case betza.Ride:
		for _, ray := range g.rays {
			open = open.Or(ray.Until(from, occupied))
		}
	case betza.Lame:
		// A leg touches exactly the destinations that it leads to.
		open = grid.Everywhere()
		for legs := g.legs[from].And(occupied); legs.Any(); legs = legs.Rest() {
			open = open.Minus(grid.Neighbors(legs.First()))
		}
	default:
		stops := occupied
		if g.manner == betza.Grasshop {
			stops = grid.Everywhere()
		}
		for _, ray := range g.rays {
			if screens := ray.From(from).And(occupied); screens.Any() {
				open = open.Or(ray.Until(ray.Nearest(screens), stops))
			}
		}
	}
	return open.And(g.reach[from])
}
