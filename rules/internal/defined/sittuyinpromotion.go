package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// sittuyinPromotion makes a pawn's promotion a move of its own, on its square or one move of the new piece away.
func sittuyinPromotion() rule {
	return whenSet("sittuyinPromotion", true, func(v *variant) {
		v.doubt(func(w *review) { w.needs("a pawn", v.kinds.Has(definition.Pawn), "sittuyinPromotion") })
		// Other pieces are promoted as usual, and only for them does the ban on checks take a filter.
		if pawns := v.def.Promotion.Pawns; pawns[core.White].Or(pawns[core.Black]).Without(definition.Pawn).Any() {
			v.forbid((*Position).checksByPromotion, func(*Position, core.Action) core.Refusal { return refuseCheckByPromotion() })
		}
		v.tell(aboutDuties, func(l *lesson) { l.say("A promotion may not give check.") })
		if !v.kinds.Has(definition.Pawn) {
			return
		}
		v.terms.pawnsApart, v.PromotesInPlace = true, true
		v.addMoves(core.FormMove, (*Position).appendLatePromotions, (*Position).explainLatePromotion)
		v.vouch()
		v.tell(aboutPromotion, func(l *lesson) {
			pawn := v.def.Pieces[definition.Pawn].Name
			*l = append(*l, v.eachSide(func(c core.Color) string {
				choices := v.kindWords(v.def.Promotion.Choices[c])
				if choices == "" {
					return ""
				}
				return "As a move of its own, " + one(pawn) + " that stands in the promotion zone, or is its side's last, may become " + one(choices) +
					". It stays where it is or makes one move of the new piece to an empty square, and may attack no enemy from there."
			})...)
		})
	})
}

func (p *Position) checksByPromotion(a core.Action) bool { return choosesPiece(a) && p.givesCheck(a) }

func refuseCheckByPromotion() core.Refusal {
	return core.Refuse(core.CheckForbidden, say.PromotionChecks)
}

// ripePawns returns the pawns that the side to move may promote.
func (p *Position) ripePawns() grid.Set {
	pawns := p.find(p.turn, definition.Pawn.Set())
	if pawns.Count() > 1 {
		return pawns.And(p.variant.def.Promotion.Region[p.turn&1])
	}
	return pawns
}

// landings returns where a pawn may be put as a new piece, whatever it would attack from there.
func (p *Position) landings(from grid.Square, as *piece) grid.Set {
	return as.attacks(from, p.occupied()).Minus(p.occupied()).With(from)
}

// mayLandAs reports whether a move and a letter have the shape of such a promotion.
func (p *Position) mayLandAs(from, to grid.Square, role core.Role) bool {
	v, kind := p.variant, p.variant.def.KindOf(role)
	return v.terms.pawnsApart && v.def.Promotion.Choices[p.turn].Has(kind) && p.ripePawns().Has(from) && p.landings(from, v.piece(kind, p.turn)).Has(to)
}

// menaced returns the enemies that it would attack.
func (p *Position) menaced(from, to grid.Square, as *piece) grid.Set {
	return as.attacks(to, p.occupied().Without(from)).And(p.side(p.turn.Other()))
}

func (p *Position) latePromotion(from, to grid.Square, as *piece) core.Action {
	return core.NewAction(core.Normal, p.at(from).Role(), from.Core(), to.Core()).Promoting(as.role)
}

func (p *Position) appendLatePromotions(moves []core.Action, asked scope) []core.Action {
	v := p.variant
	for kind := range v.def.Promotion.Choices[p.turn&1].All {
		if !p.mayBecome(kind) {
			continue
		}
		as := v.piece(kind, p.turn)
		for from := range p.ripePawns().And(asked.sources).All {
			for to := range p.landings(from, as).And(asked.wanted).All {
				if a := p.latePromotion(from, to, as); !p.menaced(from, to, as).Any() && !p.exposes(a) && !p.givesCheck(a) {
					moves = append(moves, a)
				}
			}
		}
	}
	return moves
}

func (p *Position) explainLatePromotion(in *core.Intent) (core.Refusal, bool) {
	v, to := p.variant, grid.FromCore(in.To)
	pawns := p.sourcesOf(v.FirstLeg(in)).And(p.find(p.turn, definition.Pawn.Set()))
	if in.Form != core.FormMove || !pawns.Any() {
		return core.Refusal{}, false
	}
	legal := slices.DeleteFunc(p.generate(nil), func(a core.Action) bool { return !pawns.Has(source(a)) || a.To() != in.To })
	if in.Promotion == core.NoRole && !slices.ContainsFunc(legal, choosesPiece) {
		return core.Refusal{}, false
	}
	furthest := core.Refusal{}
	if kind := v.def.KindOf(in.Promotion); v.def.Promotion.Choices[p.turn].Has(kind) {
		for from := range pawns.All {
			refusal := p.explainLanding(from, to, v.piece(kind, p.turn))
			if !furthest.Refused() || p.ripePawns().Has(from) {
				furthest = refusal
			}
		}
	}
	switch {
	case furthest.Refused():
		return furthest.Offering(legal), true
	case len(legal) == 0:
		return core.Refusal{}, false
	}
	return p.explainPromotion(in, source(legal[0]), legal).Offering(legal), true
}

func (p *Position) explainLanding(from, to grid.Square, as *piece) core.Refusal {
	pawn, name := p.nameOn(from), p.variant.RoleName(as.role)
	switch menaced := p.menaced(from, to, as); {
	case !p.ripePawns().Has(from):
		return core.Refuse(core.PromotionUnavailable, say.NotRipe, pawn, from.Core()).At(from.Core())
	case !p.mayBecome(as.kind):
		return core.Refuse(core.PromotionUnavailable, say.NoMoreOfKind, p.turn, name)
	case !p.landings(from, as).Has(to):
		return core.Refuse(core.IllegalPattern, say.PromotionLanding, pawn, name)
	case menaced.Any():
		return core.Refuse(core.SquareForbidden, say.PromotionAttacks, to.Core(), name, p.nameOn(menaced.First()), menaced.First().Core()).At(menaced.Squares()...)
	case p.givesCheck(p.latePromotion(from, to, as)):
		return refuseCheckByPromotion()
	}
	return p.explainDuties(p.latePromotion(from, to, as))
}
