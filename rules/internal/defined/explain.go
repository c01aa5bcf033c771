package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Explain implements core.Position.
func (p *Position) Explain(in *core.Intent) core.Refusal {
	refusal := p.explainForm(in)
	if !refusal.Refused() {
		// Castling or a drop that is in order, but for the piece written after it.
		plain := *in
		plain.Promotion = core.NoRole
		candidates := p.Matches(&plain, nil)
		return core.Refuse(core.PromotionUnavailable, say.NotPromoted, p.variant.RoleName(candidates[0].Role())).Offering(candidates)
	}
	return refusal
}

func (p *Position) explainForm(in *core.Intent) core.Refusal {
	if refusal, added := p.explainAdded(in); added {
		return refusal
	}
	v := p.variant
	switch in.Form {
	case core.FormPass:
		return core.Refuse(core.IllegalPattern, say.NoPassing)
	case core.FormKick:
		return core.Refuse(core.IllegalPattern, say.NoKicks)
	case core.FormCompound:
		return core.Refuse(core.IllegalPattern, say.NoCompound)
	case core.FormDrop:
		return core.Refuse(core.IllegalPattern, say.NoDrops)
	}
	if w, castles := p.castlingWing(in); castles {
		return p.explainCastle(w)
	}
	leg := p.leg(in)
	furthest, sources := v.RefuseMissing(p, leg), p.sourcesOf(leg)
	for from := range sources.All {
		furthest = core.Furthest(furthest, p.explainFrom(in, from))
	}
	if furthest.Reason == core.IllegalPattern && sources.Count() > 1 {
		return core.Refuse(core.IllegalPattern, say.NoneCanReach, v.RoleName(leg.Mover()), in.To)
	}
	return furthest
}
