package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Matches implements core.Position.
func (p *Position) Matches(in *core.Intent, buf []core.Action) []core.Action {
	return p.keepFitting(in, p.Moves(buf))
}

// Resolve implements core.Position. It generates only the moves that the intent could mean.
func (p *Position) Resolve(in *core.Intent) (core.Action, bool) {
	if in.Form != core.FormMove && in.Form != core.FormDrop || p.variant.needsAllMoves() || !in.Within(p.variant.Size) {
		return 0, false
	}
	var sources grid.Set
	if in.Form == core.FormMove {
		sources = p.sourcesOf(p.leg(in))
	}
	var room [32]core.Action
	moves := p.candidates(room[:0], in.Form, sources, grid.Of(grid.FromCore(in.To)))
	if found := p.keepFitting(in, moves); len(found) == 1 && !isCastle(found[0]) && !p.ended() {
		return found[0], true
	}
	return 0, false
}

// sourcesOf returns the pieces of the side to move that a leg could mean.
func (p *Position) sourcesOf(leg core.Leg) grid.Set {
	sources, mover := p.side(p.turn), leg.Mover()
	if leg.File != core.Any {
		sources = sources.And(grid.File(int(leg.File)))
	}
	if leg.Rank != core.Any {
		sources = sources.And(grid.Rank(int(leg.Rank)))
	}
	for s := range sources.All {
		if mover != core.NoRole && p.pieceOn(s).role != mover && p.at(s).Role() != mover {
			sources = sources.Without(s)
		}
	}
	return sources
}

// leg returns an intent's leg with the file that a pawn's move implies: with none written it is a push.
func (p *Position) leg(in *core.Intent) core.Leg {
	leg := in.Leg
	if pawn := p.variant.role(definition.Pawn); in.Form == core.FormMove && pawn != core.NoRole && leg.Mover() == pawn && leg.File == core.Any {
		leg.Role, leg.File = pawn, int8(leg.To.File())
	}
	return leg
}

// keepFitting returns those of some moves that an intent means, in their place. It means castling only if it fits nothing else.
func (p *Position) keepFitting(in *core.Intent, moves []core.Action) []core.Action {
	v, leg := p.variant, p.leg(in)
	found, castles := moves[:0], make([]core.Action, 0, len(wings))
	for _, a := range moves {
		form := core.FormMove
		if a.Kind() == core.Drop {
			form = core.FormDrop
		}
		switch {
		case isCastle(a):
			castles = append(castles, a)
		case in.Form == form && a.To() == leg.To && v.Names(leg, a.Role(), a.From()) && v.FitsPromotion(in.Promotion, a.Promotion()):
			found = append(found, a)
		}
	}
	if len(found) > 1 {
		found = prefer(found, func(a core.Action) bool { return a.Promotion() == in.Promotion })
		return prefer(found, func(a core.Action) bool { return p.isCapture(a) == in.Captures })
	}
	if len(found) == 0 && len(castles) > 0 && in.Promotion == core.NoRole {
		w, wanted := p.castlingWing(in)
		for _, a := range castles {
			if wanted && wingOfCastle(a) == w {
				found = append(found, a)
			}
		}
	}
	return found
}

// prefer keeps only the moves that are better, if there are any.
func prefer(moves []core.Action, better func(core.Action) bool) []core.Action {
	if !slices.ContainsFunc(moves, better) {
		return moves
	}
	return slices.DeleteFunc(moves, func(a core.Action) bool { return !better(a) })
}
