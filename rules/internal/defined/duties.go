package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// explainDuties refuses a move that the piece could make, but its side may not.
func (p *Position) explainDuties(a core.Action) core.Refusal {
	v := p.variant
	var next Position
	p.movePieces(a, &next)
	if exposed := p.exposedBy(a, &next); exposed.Any() {
		return p.explainExposure(a, &next, exposed)
	}
	for _, f := range v.filters {
		if f.forbids(p, a) {
			return f.refuse(p, a)
		}
	}
	for _, amendment := range v.amendments {
		if refusal := amendment.explain(p, a); refusal.Refused() {
			return refusal
		}
	}
	return core.Refusal{}
}

// explainExposure refuses a move after which, in next, some of its side's pieces are in check.
func (p *Position) explainExposure(a core.Action, next *Position, exposed grid.Set) core.Refusal {
	refuse := func(attackers grid.Set, key say.Key, values ...any) core.Refusal {
		return core.Refuse(core.KingInCheck, key, values...).At(attackers.Squares()...)
	}
	royal := exposed.First()
	attackers := next.threats(royal)
	facing := attackers.Minus(next.attackers(royal, next.turn, next.occupied()))
	switch remaining := attackers.And(p.threatsTo(p.checked())); {
	case !next.kings.Or(p.wardsAfter(a).royal).Has(royal):
		attackers = next.threatsTo(exposed)
		return refuse(attackers, say.AllRoyalsAttacked, next.nameOn(royal), p.turn, p.list(attackers))
	case facing == attackers:
		return next.refuseFacing(royal, facing.First()).At(attackers.Squares()...)
	case next.nameOn(royal) != "king" || exposed.Count() > 1:
		return refuse(next.threatsTo(exposed), say.RoyalAttacked, next.nameOn(royal), royal.Core(), p.list(attackers))
	case royal == destination(a):
		return refuse(attackers, say.IntoCheck, a.To(), p.list(attackers))
	case remaining.Any():
		return refuse(attackers, say.StillInCheck, p.list(remaining))
	case a.Kind() == core.Normal && grid.Between(royal, attackers.First()).And(p.occupied()) == grid.Of(source(a)):
		return refuse(attackers, say.Pinned, p.nameOn(source(a)), a.From(), p.nameOn(attackers.First()), attackers.First().Core())
	}
	return refuse(attackers, say.ExposesKing, p.list(attackers))
}
