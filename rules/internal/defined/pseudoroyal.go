package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// wards is the pieces besides kings that a side must guard, under extinctionPseudoRoyal.
type wards struct {
	royal grid.Set // none of these may be attacked, for the side can spare no more of their kind
	duple grid.Set // not all of these may be attacked at once
}

func (p *Position) wards(c core.Color) wards {
	var w wards
	rule := &p.variant.def.Extinction
	if !rule.PseudoRoyal {
		return w
	}
	for kind := range rule.Kinds.All {
		pieces := p.find(c, kind.Set())
		if pieces.Count() <= rule.Count+1 {
			w.royal = w.royal.Or(pieces)
		}
		if rule.DupleCheck {
			w.duple = w.duple.Or(pieces)
		}
	}
	return w
}

// wardsAfter returns where the pieces stand that a move must leave safe. As in Fairy-Stockfish they are those
// that were wards before it, and a vital piece that it drops. Only a pawn's promotion has them counted anew.
func (p *Position) wardsAfter(a core.Action) wards {
	v, to, promotion := p.variant, destination(a), a.Promotion()
	rule := &v.def.Extinction
	if !rule.PseudoRoyal {
		return wards{}
	}
	w := p.wards(p.turn)
	w.royal, w.duple = follow(w.royal, a), follow(w.duple, a)
	if a.Kind() == core.Drop && rule.Kinds.Has(v.pieces[a.Role()].kind) {
		w.royal = w.royal.With(to)
	}
	if promotion == core.NoRole || promotion.IsPromoted() || !rule.Kinds.Has(v.pieces[promotion].kind) {
		return w
	}
	if fellows := p.find(p.turn, v.pieces[promotion].kind.Set()); fellows.Count() > rule.Count {
		w.royal = w.royal.Minus(fellows)
	} else {
		w.royal = w.royal.With(to)
	}
	if rule.DupleCheck {
		w.duple = w.duple.With(to)
	}
	return w
}

// follow returns where some of the mover's pieces stand after its move.
func follow(pieces grid.Set, a core.Action) grid.Set {
	after := pieces.Without(source(a))
	if rook := a.Second(); isCastle(a) && pieces.Has(source(rook)) {
		after = after.Without(source(rook)).With(destination(rook))
	}
	if pieces.Has(source(a)) {
		after = after.With(destination(a))
	}
	return after
}
