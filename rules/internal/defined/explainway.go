package defined

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// explainWay refuses a move that the piece cannot make even with no king to care for. It reads the
// piece's moves as they were written, not its tables, since it must know which step was meant.
func (p *Position) explainWay(from, to grid.Square) core.Refusal {
	v, pc := p.variant, p.pieceOn(from)
	furthest := core.Refuse(core.IllegalPattern, say.NotItsMove, p.nameOn(from), from.Core(), to.Core())
	if role := p.at(from).Role(); v.Pieces[role].Pattern != "" {
		furthest = v.RefusePattern(role)
	}
	if !v.soldierBounds(pc.kind, p.turn, from).Has(to) {
		return furthest
	}
	var faults []core.Refusal
	for _, w := range pc.ways {
		if step, leads := w.stepBetween(from, to, p.turn); leads {
			faults = append(faults, p.explainTerm(w.Term, step, from, to))
		}
	}
	switch {
	case faults == nil:
		return furthest
	case !slices.ContainsFunc(faults, func(r core.Refusal) bool { return !r.Refused() }):
		return slices.MaxFunc(faults, func(a, b core.Refusal) int { return cmp.Compare(a.Reason, b.Reason) })
	case !pc.region.Has(to):
		return core.Refuse(core.SquareForbidden, say.OutsideRegion, p.nameOn(from), p.turn, to.Core()).At(to.Core())
	}
	return core.Refusal{}
}

// explainTerm refuses a move by one of a piece's ways of moving, whose step leads to the destination.
func (p *Position) explainTerm(term betza.Term, step core.Direction, from, to grid.Square) core.Refusal {
	v, ray := p.variant, grid.RayOf(step)
	inTheWay := ray.Between(from, to).And(p.occupied())
	if term.Manner == betza.Lame {
		inTheWay = stepsFrom(from, betza.Legs(step)).And(p.occupied())
	}
	if !term.Moves && p.at(to) == core.NoPiece {
		return core.Refuse(core.IllegalPattern, say.OnlyToCapture, p.nameOn(from), from.Core(), to.Core())
	}
	if term.Manner == betza.Hop || term.Manner == betza.Grasshop {
		if !inTheWay.Any() || term.Manner == betza.Grasshop && ray.Furthest(inTheWay).Step(step) != to {
			return core.Refuse(core.IllegalPattern, say.NothingToHop, p.nameOn(from), from.Core(), to.Core())
		}
		screen := ray.Nearest(inTheWay)
		if term.Manner == betza.Grasshop {
			screen = ray.Furthest(inTheWay)
		}
		inTheWay = inTheWay.Without(screen)
		if refusal := p.explainShyness(from, screen, to); refusal.Refused() && !inTheWay.Any() {
			return refusal
		}
	}
	switch {
	case inTheWay.Any():
		return v.RefuseBlocked(p, ray.Nearest(inTheWay).Core())
	case p.walls.Has(to):
		return v.RefuseBlocked(p, to.Core())
	case p.side(p.turn).Has(to):
		return v.RefuseOccupied(p, to.Core(), say.OwnPiece)
	case p.at(to) != core.NoPiece && !term.Captures:
		return v.RefuseOccupied(p, to.Core(), say.NotACapture)
	}
	return core.Refusal{}
}
