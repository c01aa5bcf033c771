package chess

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Explain implements core.Position.
func (p *Position) Explain(in *core.Intent) core.Refusal {
	refusal := p.variant.Explain(p, in)
	readAsPush := p.variant.FirstLeg(in).File != in.File
	if readAsPush && bitboard.Pawn(p.turn.Other(), in.To)&p.pieces(p.turn, core.Pawn) != 0 && p.side(p.turn.Other()).Has(in.To) {
		return refusal.Noting(say.PawnCaptureNeedsFile)
	}
	return refusal
}

// ExplainSpecial implements core.Explainer.
func (p *Position) ExplainSpecial(in *core.Intent) (core.Refusal, bool) {
	if w, castles := p.castlingWing(in); castles {
		return p.explainCastle(w), true
	}
	if in.Form == core.FormDrop && p.variant.hand != 0 {
		return p.explainDrop(in), true
	}
	return core.Refusal{}, false
}

// ExplainFrom implements core.Explainer.
func (p *Position) ExplainFrom(in *core.Intent, from core.Square) core.Refusal {
	v := p.variant
	if v.explainAdded != nil {
		if refusal := v.explainAdded(p, in, from); refusal.Refused() {
			return refusal
		}
	}
	if in.Form != core.FormMove {
		return core.RefuseForm(in.Form)
	}
	a := core.NewAction(core.Normal, p.roleAt(from), from, in.To)
	if a.Role() == core.Pawn && in.To == p.passed && from.File() != in.To.File() {
		a = core.NewAction(core.EnPassant, core.Pawn, from, in.To)
	}
	if refusal := p.explainPath(a); refusal.Refused() {
		return refusal
	}
	return core.First(p.explainExposure(a, bitboard.Of(from)|p.victim(a)), p.explainRemoved(a), p.explainPromotion(in, a))
}

// explainPath refuses a move that the piece cannot make even with no king to care for.
func (p *Position) explainPath(a core.Action) core.Refusal {
	v, from, to := p.variant, a.From(), a.To()
	pushes := a.Role() == core.Pawn && from.File() == to.File()
	if !p.followsPattern(a) {
		return v.RefusePattern(a.Role())
	}
	blockers := bitboard.Between(from, to) & p.occupied()
	switch {
	case blockers != 0 && (pushes || !v.reach(a.Role(), from, p.occupied()).Has(to)):
		return v.RefuseBlocked(p, blockers.Nearest(from))
	case p.side(p.turn).Has(to):
		return v.RefuseOccupied(p, to, say.OwnPiece)
	case pushes && p.occupied().Has(to):
		return v.RefuseOccupied(p, to, say.PawnBlocked)
	}
	return core.Refusal{}
}

func (p *Position) followsPattern(a core.Action) bool {
	v, from, to := p.variant, a.From(), a.To()
	if a.Role() != core.Pawn {
		return v.reach(a.Role(), from, 0).Has(to)
	}
	if bitboard.Pawn(p.turn, from).Has(to) {
		return p.occupied().Has(to) || a.Kind() == core.EnPassant
	}
	step := behind(p.turn, to)
	return from == step || from == behind(p.turn, step) && v.doubleSteps[p.turn].Has(from)
}

// explainExposure refuses a move that empties the lifted squares and leaves its king in check.
func (p *Position) explainExposure(a core.Action, lifted bitboard.Set) core.Refusal {
	attackers := p.exposes(lifted, a.To())
	if a.Role() == core.King {
		return p.explainKingAttacked(a.To(), attackers)
	}
	return p.explainAttackers(a, attackers)
}

// explainAttackers refuses the move of another piece, after which these would attack the king.
func (p *Position) explainAttackers(a core.Action, attackers bitboard.Set) core.Refusal {
	if attackers == 0 {
		return core.Refusal{}
	}
	var refusal core.Refusal
	v, king, first := p.variant, p.pieces(p.turn, core.King).First(), attackers.First()
	switch remaining := attackers & p.checkers(p.turn); {
	case remaining != 0:
		refusal = core.Refuse(core.KingInCheck, say.StillInCheck, p.name(remaining))
	case a.Kind() != core.EnPassant && bitboard.Between(king, first)&p.occupied() == bitboard.Of(a.From()):
		refusal = core.Refuse(core.KingInCheck, say.Pinned, v.NameAt(p, a.From()), a.From(), v.NameAt(p, first), first)
	default:
		refusal = core.Refuse(core.KingInCheck, say.ExposesKing, p.name(attackers))
	}
	return refusal.At(attackers.Squares()...)
}

func (p *Position) explainKingAttacked(to core.Square, attackers bitboard.Set) core.Refusal {
	if attackers == 0 {
		return core.Refusal{}
	}
	return core.Refuse(core.KingInCheck, say.IntoCheck, to, p.name(attackers)).At(attackers.Squares()...)
}

func (p *Position) explainRemoved(a core.Action) core.Refusal {
	if p.variant.explainRemoved == nil {
		return core.Refusal{}
	}
	return p.variant.explainRemoved(p, a)
}

// explainPromotion gives the last reasons, which are all that is left when the move itself is in order.
func (p *Position) explainPromotion(in *core.Intent, a core.Action) core.Refusal {
	v := p.variant
	candidates := slices.DeleteFunc(p.Moves(nil), func(legal core.Action) bool {
		return legal.From() != a.From() || legal.To() != a.To() || legal.Second().Role() != core.NoRole
	})
	if a.Role() != core.Pawn || !v.endRanks().Has(a.To()) {
		return v.RefuseStrayPromotion(candidates)
	}
	var choices []string
	for role := core.King; role > core.Pawn; role-- {
		if p.promotions().Has(role) {
			choices = append(choices, v.RoleName(role))
		}
	}
	var refusal core.Refusal
	switch {
	case choices == nil:
		refusal = core.Refuse(core.PromotionUnavailable, say.NothingToBecome)
	case in.Promotion == core.NoRole:
		refusal = core.Refuse(core.PromotionRequired, say.PromotionMissing, choices)
	default:
		refusal = core.Refuse(core.PromotionUnavailable, say.PromotionLimited, choices)
	}
	if v.promotionRule != "" {
		refusal = refusal.Noting(v.promotionRule)
	}
	return refusal.Offering(candidates)
}

// name lists pieces as the attackers of a sentence.
func (p *Position) name(pieces bitboard.Set) string { return p.variant.Attackers(p, pieces.Squares()) }
