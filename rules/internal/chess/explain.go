package chess

import (
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// Explain implements core.Position.
func (p *Position) Explain(in *core.Intent) core.Refusal {
	refusal := p.explainForm(in)
	if !refusal.Refused() {
		// Castling or a drop that is in order, but for the piece written after it.
		return refuseStrayPromotion(p.withoutPromotion(in))
	}
	return refusal
}

func (p *Position) explainForm(in *core.Intent) core.Refusal {
	v := p.variant
	if w, castles := p.castlingWing(in); castles {
		return p.explainCastle(w)
	}
	switch in.Form {
	case core.FormPass:
		return core.Refuse(core.IllegalPattern, "A player may not pass in this game.")
	case core.FormDrop:
		return p.explainDrop(in)
	}
	leg := legOnFile(in)
	furthest := v.RefuseMissing(p, leg)
	sources := v.Sources(p, leg)
	for _, from := range sources {
		furthest = core.Furthest(furthest, p.explainFrom(in, from))
	}
	if furthest.Reason == core.IllegalPattern && len(sources) > 1 && in.Form == core.FormMove {
		furthest.Message = fmt.Sprintf("No %s can reach %s. %s", v.RoleName(leg.Mover()), in.To, furthest.Message)
	}
	if leg.File != in.File && bitboard.Pawn(p.turn.Other(), in.To)&p.pieces(p.turn, core.Pawn) != 0 && p.side(p.turn.Other()).Has(in.To) {
		furthest.Message += " A pawn's capture is written with the file that it leaves."
	}
	return furthest
}

// explainFrom tries the reasons in order for the piece on one square.
func (p *Position) explainFrom(in *core.Intent, from core.Square) core.Refusal {
	v := p.variant
	if v.explainAdded != nil {
		if refusal := v.explainAdded(p, in, from); refusal.Refused() {
			return refusal
		}
	}
	switch in.Form {
	case core.FormKick:
		return core.Refuse(core.IllegalPattern, "There is no ball to kick in this game.")
	case core.FormCompound:
		return core.Refuse(core.IllegalPattern, "In this game a move is one piece going to one square.")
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
		return core.Refusal{Reason: core.IllegalPattern, Message: v.Pieces[a.Role()].Moves}
	}
	blockers := bitboard.Between(from, to) & p.occupied()
	switch {
	case blockers != 0 && (pushes || !v.reach(a.Role(), from, p.occupied()).Has(to)):
		return v.RefuseBlocked(p, blockers.Nearest(from))
	case p.side(p.turn).Has(to):
		return v.RefuseOccupied(p, to, "a side does not capture its own pieces")
	case pushes && p.occupied().Has(to):
		return v.RefuseOccupied(p, to, "a pawn does not capture straight ahead")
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
	var message string
	king := p.pieces(p.turn, core.King).First()
	switch remaining := attackers & p.checkers(p.turn); {
	case remaining != 0:
		message = fmt.Sprintf("The king is in check from %s, and this move does not end it.", p.name(remaining))
	case a.Kind() != core.EnPassant && bitboard.Between(king, attackers.First())&p.occupied() == bitboard.Of(a.From()):
		message = fmt.Sprintf("The %s is pinned to the king by %s.", p.variant.Describe(p, a.From()), p.name(attackers&-attackers))
	default:
		message = fmt.Sprintf("This move would expose the king to %s.", p.name(attackers))
	}
	return core.Refusal{Reason: core.KingInCheck, Message: message}.At(attackers.Squares()...)
}

func (p *Position) explainKingAttacked(to core.Square, attackers bitboard.Set) core.Refusal {
	if attackers == 0 {
		return core.Refusal{}
	}
	return core.Refuse(core.KingInCheck, "On %s the king would be in check from %s.", to, p.name(attackers)).At(attackers.Squares()...)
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
		return refuseStrayPromotion(candidates)
	}
	var choices []string
	for role := core.King; role > core.Pawn; role-- {
		if p.promotions().Has(role) {
			choices = append(choices, v.RoleName(role))
		}
	}
	choice := "a " + core.List(choices, "or")
	var refusal core.Refusal
	switch {
	case choices == nil:
		refusal = core.Refuse(core.PromotionUnavailable, "The pawn may not go to the last rank, for there is nothing that it can become.")
	case in.Promotion == core.NoRole:
		refusal = core.Refuse(core.PromotionRequired, "Say what the pawn becomes: %s.", choice)
	default:
		refusal = core.Refuse(core.PromotionUnavailable, "The pawn can become only %s.", choice)
	}
	if v.promotionRule != "" {
		refusal.Message += " " + v.promotionRule
	}
	return refusal.Offering(candidates)
}

func (p *Position) withoutPromotion(in *core.Intent) []core.Action {
	plain := *in
	plain.Promotion = core.NoRole
	return p.Matches(&plain, nil)
}

func refuseStrayPromotion(candidates []core.Action) core.Refusal {
	return core.Refuse(core.PromotionUnavailable, "Only a pawn that reaches the last rank is promoted.").Offering(candidates)
}

// name lists pieces for a sentence: "the rook on a1 and the knight on f3".
func (p *Position) name(pieces bitboard.Set) string {
	var names []string
	for _, square := range pieces.Squares() {
		names = append(names, "the "+p.variant.Describe(p, square))
	}
	return core.List(names, "and")
}
