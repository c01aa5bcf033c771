package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Explain implements core.Position.
func (p *Position) Explain(in *core.Intent) core.Refusal {
	if p.variant.placer != nil {
		return p.explainPlacing(in)
	}
	return p.variant.Explain(p, in)
}

// ExplainSpecial implements core.Explainer.
func (p *Position) ExplainSpecial(in *core.Intent) (core.Refusal, bool) {
	if w, castles := p.castlingWing(in); castles {
		return p.explainCastle(w), true
	}
	for _, explain := range p.variant.explainers {
		if refusal, added := explain(p, in); added {
			return refusal, true
		}
	}
	return core.Refusal{}, false
}

// ExplainFrom implements core.Explainer.
func (p *Position) ExplainFrom(in *core.Intent, square core.Square) core.Refusal {
	from, to := grid.FromCore(square), grid.FromCore(in.To)
	v, pc := p.variant, p.pieceOn(from)
	a := core.NewAction(core.Normal, p.at(from).Role(), square, in.To)
	options := []core.Action{core.NewAction(core.EnPassant, a.Role(), a.From(), a.To())}
	if !p.enPassantTargets(from).Has(to) {
		if refusal := p.explainWay(from, to); refusal.Refused() {
			return p.wordWay(refusal, from, to)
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
	if asked := slices.IndexFunc(options, func(m core.Action) bool { return v.FitsPromotion(in.Promotion, m) }); asked >= 0 {
		a = options[asked]
	} else if len(options) > 0 {
		a = slices.Concat(legal, options)[0]
	}
	return core.First(p.explainDuties(a), p.explainPromotion(in, from, legal).Offering(legal))
}

func (p *Position) nameOn(s grid.Square) string { return p.variant.NameAt(p, s.Core()) }

// list returns the argument that names the pieces on some squares.
func (p *Position) list(pieces grid.Set) string { return p.variant.Attackers(p, pieces.Squares()) }
