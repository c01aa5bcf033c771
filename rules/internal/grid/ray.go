package grid

import (
	"sync"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// longestStep is the most files or ranks that one step of a ray covers.
const longestStep = 3

// Ray holds, for one direction, the squares from each square to the edge of the largest board.
type Ray struct {
	rising bool // its squares' numbers grow
	from   [Limit]Set
}

var rays = sync.OnceValue(func() map[core.Direction]*Ray {
	rays := make(map[core.Direction]*Ray)
	for files := -longestStep; files <= longestStep; files++ {
		for ranks := -longestStep; ranks <= longestStep; ranks++ {
			if d := (core.Direction{Files: files, Ranks: ranks}); d != (core.Direction{}) {
				rays[d] = newRay(d)
			}
		}
	}
	return rays
})

func newRay(d core.Direction) *Ray {
	r := &Ray{rising: d.Ranks*Files+d.Files > 0}
	for from := range Square(Files * Ranks) {
		r.from[from] = Walk(from, d, Files)
	}
	return r
}

// RayOf returns the ray of a direction.
func RayOf(d core.Direction) *Ray { return rays()[d] }

// Walk returns the squares met in up to so many steps from a square.
func Walk(from Square, d core.Direction, steps int) Set {
	var met Set
	for s := from.Step(d); s != NoSquare && steps > 0; s, steps = s.Step(d), steps-1 {
		met = met.With(s)
	}
	return met
}

// From returns the squares beyond a square.
func (r *Ray) From(s Square) Set { return r.from[s%Limit] }

// Nearest returns which of some squares of the ray is met first.
func (r *Ray) Nearest(squares Set) Square {
	if r.rising {
		return squares.First()
	}
	return squares.Last()
}

// Furthest returns which of some squares of the ray is met last.
func (r *Ray) Furthest(squares Set) Square {
	if r.rising {
		return squares.Last()
	}
	return squares.First()
}

// Until returns the squares beyond a square, as far as the first that is occupied.
func (r *Ray) Until(from Square, occupied Set) Set {
	ray := r.From(from)
	blockers := ray.And(occupied)
	if r.rising {
		below := blockers.less1()
		return ray.And(Set{blockers.low ^ below.low, blockers.high ^ below.high})
	}
	// Nothing lies beyond a1 on a falling ray, so it stands in where there is no blocker.
	return ray.Minus(r.From(blockers.With(0).Last()))
}

// Between returns the squares of the ray that lie between two of its squares.
func (r *Ray) Between(from, to Square) Set { return r.From(from).Minus(r.From(to)).Without(to) }

// Between returns the squares between two that share a rank, file or diagonal, and otherwise none.
func Between(from, to Square) Set {
	for _, ray := range compass() {
		if ray.From(from).Has(to) {
			return ray.Between(from, to)
		}
	}
	return Set{}
}

var compass = sync.OnceValue(func() (rays []*Ray) {
	for _, d := range core.Compass {
		rays = append(rays, RayOf(d))
	}
	return rays
})

var neighbors = func() (table [Limit]Set) {
	for s := range Square(Files * Ranks) {
		for _, d := range core.Compass {
			table[s] = table[s].With(s.Step(d))
		}
	}
	return table
}()

// Neighbors returns the squares that touch a square.
func Neighbors(s Square) Set { return neighbors[s%Limit] }
