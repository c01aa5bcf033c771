package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// A piece is promoted in one of two ways. As in chess, a pawn type that enters the zone becomes any of a set of
// choices. As in shogi, a piece that moves into, within or out of the zone is turned over, and is written with a plus.

// promotionTerms is what rules have changed in that.
type promotionTerms struct {
	demotes    bool // a piece is turned back as it is turned over
	onCapture  bool // only a capture turns a piece
	pawnsApart bool // no move of the predefined pawn's own promotes it
}

// choosesPiece reports whether a move is a promotion as in chess.
func choosesPiece(a core.Action) bool {
	return a.Promotion() != core.NoRole && !a.Promotion().IsPromoted() && !a.Demotes()
}

// choosesPromotion reports whether a kind is promoted as in chess.
func (v *variant) choosesPromotion(kind definition.Kind, c core.Color) bool {
	return kind == definition.Pawn || kind != definition.King && v.def.Promotion.Pawns[c].Has(kind)
}

// turnsInto returns what a kind is turned over to, or NoKind.
func turnsInto(def *definition.Definition, kind definition.Kind) definition.Kind {
	if kind == definition.King {
		return definition.NoKind
	}
	return def.Pieces[kind].PromotesTo
}

// promotes reports whether a move of a kind may make another of it.
func (v *variant) promotes(kind definition.Kind, c core.Color) bool {
	if kind == definition.Pawn {
		return !v.terms.pawnsApart
	}
	return v.choosesPromotion(kind, c) || turnsInto(v.def, kind) != definition.NoKind || v.terms.demotes && promotionTargets(v.def).Has(kind)
}

// mayTurnBack reports whether a piece has a plus that it can lose. One that moves as the king or the predefined pawn keeps it.
func (p *Position) mayTurnBack(s grid.Square) bool {
	return p.variant.terms.demotes && p.at(s).Role().IsPromoted() && p.pieceOn(s).kind != definition.King && p.pieceOn(s).kind != definition.Pawn
}

// promoters returns the kinds that either side might promote.
func promoters(def *definition.Definition) definition.Kinds {
	kinds := def.Promotion.Pawns[core.White].Or(def.Promotion.Pawns[core.Black]).With(definition.Pawn)
	for kind := range def.Kinds().All {
		if turnsInto(def, kind) != definition.NoKind {
			kinds = kinds.With(kind)
		}
	}
	return kinds.And(def.Kinds())
}

// promotionTargets returns the kinds that a piece of either side might become.
func promotionTargets(def *definition.Definition) definition.Kinds {
	kinds := def.Promotion.Choices[core.White].Or(def.Promotion.Choices[core.Black])
	for kind := range def.Kinds().All {
		kinds = kinds.With(turnsInto(def, kind))
	}
	return kinds.And(def.Kinds())
}

// mayBecome reports whether the side to move is below its limit of a kind.
func (p *Position) mayBecome(kind definition.Kind) bool {
	limit := p.variant.def.Pieces[kind].Limit
	return limit == 0 || p.count(p.turn, kind) < limit
}

// appendPromotions appends the promotions of a piece on its way to some squares, and returns those of them on which it may stay as it is.
func (p *Position) appendPromotions(moves []core.Action, from grid.Square, targets grid.Set) ([]core.Action, grid.Set) {
	v, pc := p.variant, p.pieceOn(from)
	rule := &v.def.Promotion
	zone, stays := rule.Region[p.turn&1], targets.And(pc.alive)
	if !zone.Meets(targets.With(from)) || v.terms.pawnsApart && pc.kind == definition.Pawn {
		return moves, stays
	}
	leaving, entering := core.Leaving(p.at(from).Role(), from.Core()), targets.And(zone)
	if entering.Any() && v.choosesPromotion(pc.kind, p.turn) {
		for kind := range rule.Choices[p.turn&1].All {
			if p.mayBecome(kind) {
				moves = entering.AppendToward(moves, leaving.Promoting(v.role(kind)))
			}
		}
		if rule.MandatoryPawn {
			stays = stays.Minus(zone)
		}
	}
	// The predefined pawn is turned over on the terms of its other promotions, whatever the limit.
	into, isPawn := turnsInto(v.def, pc.kind), pc.kind == definition.Pawn
	promotes, demotes := into != definition.NoKind && (isPawn || p.mayBecome(into)), p.mayTurnBack(from)
	if !promotes && !demotes {
		return moves, stays
	}
	turning := entering
	if !isPawn && zone.Has(from) {
		turning = targets
	}
	if v.terms.onCapture {
		turning = turning.And(p.occupied())
	}
	if promotes {
		moves = turning.AppendToward(moves, leaving.Promoting(pc.role.Promote()))
	}
	if demotes {
		moves = turning.AppendToward(moves, leaving.Demoting())
	}
	if rule.MandatoryPiece && !isPawn {
		stays = stays.Minus(turning)
	}
	return moves, stays
}

// promote ends a move by putting down what the piece becomes.
func (p *Position) promote(a core.Action, c core.Color) {
	to := destination(a)
	p.put(to, a.Promotion().Of(c))
	p.clock = 0
	if p.variant.marksPromoted && choosesPiece(a) {
		p.promoted = p.promoted.With(to)
	}
}

// explainPromotion refuses a move that is in order but for what the piece is to become. The options are its moves between those squares.
func (p *Position) explainPromotion(in *core.Intent, from grid.Square, options []core.Action) core.Refusal {
	v, name := p.variant, p.nameOn(from)
	var choices []string
	for _, a := range options {
		if a.Promotion() != core.NoRole {
			choices = append(choices, v.RoleName(a.Promotion()))
		}
	}
	switch {
	case len(options) == 0:
		return core.Refuse(core.PromotionUnavailable, say.NoneToBecome, name, in.To)
	case !promotionTargets(v.def).Any():
		return core.Refuse(core.PromotionUnavailable, say.NoPromotion, v.Name)
	case choices == nil && v.terms.onCapture && p.PieceAt(in.To) == core.NoPiece && (p.mayTurnBack(from) || turnsInto(v.def, p.pieceOn(from).kind) != definition.NoKind):
		return core.Refuse(core.PromotionUnavailable, say.TurnsOnCapture, name)
	case in.Promotion == core.Demoted:
		return core.Refuse(core.PromotionUnavailable, say.NotDemoted, name)
	case choices == nil:
		return core.Refuse(core.PromotionUnavailable, say.NotPromoted, name)
	case in.Promotion == core.NoRole && options[0].Demotes():
		return core.Refuse(core.PromotionRequired, say.MustDemote, name, in.To, choices)
	case in.Promotion == core.NoRole:
		return core.Refuse(core.PromotionRequired, say.MustPromote, name, in.To, choices)
	}
	return core.Refuse(core.PromotionUnavailable, say.OtherPromoted, name, choices)
}
