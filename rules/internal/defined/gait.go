package defined

import (
	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// stride is the manner of a lame step with two legs, which takes a table for each direction.
const stride = betza.Grasshop + 1

// gait is one of a piece's ways of moving that depends on where other pieces stand.
type gait struct {
	manner          betza.Manner
	moves, captures bool
	watched         bool // the guard follows its lines
	rays            []*grid.Ray
	reach           [grid.Limit]grid.Set   // on an empty board
	legs            *[grid.Limit]grid.Set  // the squares on which a lame piece is blocked
	paths           [][grid.Limit]grid.Set // those of a stride, by ray
}

func newGait(w way, c core.Color) *gait {
	g := &gait{manner: w.Manner, moves: w.Moves, captures: w.Captures, watched: w.Captures}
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
		}
		if w.Manner == betza.Lame {
			g.addLegs(betza.Legs(step), w.starts)
		}
	}
	return g
}

// addLegs enters the legs of the latest ray.
func (g *gait) addLegs(legs []core.Direction, starts grid.Set) {
	if len(legs) > 1 {
		var path [grid.Limit]grid.Set
		for s := range starts.All {
			path[s] = stepsFrom(s, legs)
		}
		g.manner, g.paths = stride, append(g.paths, path)
		return
	}
	if g.legs == nil {
		g.legs = new([grid.Limit]grid.Set)
	}
	for s := range starts.All {
		g.legs[s] = g.legs[s].With(s.Step(legs[0]))
	}
}

// stepsFrom returns the squares that are one of some steps away.
func stepsFrom(from grid.Square, steps []core.Direction) grid.Set {
	var squares grid.Set
	for _, step := range steps {
		squares = squares.With(from.Step(step))
	}
	return squares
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
		if g.manner == stride {
			return g.strides(from, occupied)
		}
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

func (g *gait) strides(from grid.Square, occupied grid.Set) grid.Set {
	var open grid.Set
	for i, ray := range g.rays {
		if !g.paths[i][from%grid.Limit].Meets(occupied) {
			open = open.Or(ray.From(from))
		}
	}
	return open.And(g.reach[from%grid.Limit])
}
