package defined

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// explainFrom tries the reasons in order for the piece on one square.
func (p *Position) explainFrom(in *core.Intent, from grid.Square) core.Refusal {
	v, pc, to := p.variant, p.pieceOn(from), grid.FromCore(in.To)
	a := core.NewAction(core.Normal, p.at(from).Role(), from.Core(), in.To)
	options := []core.Action{core.NewAction(core.EnPassant, a.Role(), a.From(), a.To())}
	if !p.enPassantTargets(from).Has(to) {
		if refusal := p.explainWay(from, to); refusal.Refused() {
			return refusal
		}
		var stays grid.Set
		options, stays = p.appendPromotions(nil, from, grid.Of(to))
		options = stays.AppendToward(options, core.Leaving(a.Role(), a.From()))
	}
	promotesThere := v.promotes(pc.kind, p.turn) && v.def.Promotion.Region[p.turn].Has(to)
	if len(options) == 0 && !promotesThere {
		return core.Refuse(core.SquareForbidden, say.DeadEnd, in.To, p.nameOn(from)).At(in.To)
	}
	legal := slices.DeleteFunc(p.generate(nil), func(m core.Action) bool { return !slices.Contains(options, m) })
	// The move to judge is the one that was asked for, or failing that the best that the piece has.
	if asked := slices.IndexFunc(options, func(m core.Action) bool { return v.FitsPromotion(in.Promotion, m.Promotion()) }); asked >= 0 {
		a = options[asked]
	} else if len(options) > 0 {
		a = slices.Concat(legal, options)[0]
	}
	return core.First(p.explainDuties(a), p.explainPromotion(in, from, legal).Offering(legal))
}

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
		inTheWay = grid.Of(from.Step(betza.Leg(step))).And(p.occupied())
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

func (p *Position) nameOn(s grid.Square) string { return p.variant.NameAt(p, s.Core()) }

// list returns the argument that names the pieces on some squares.
func (p *Position) list(pieces grid.Set) string { return p.variant.Attackers(p, pieces.Squares()) }
