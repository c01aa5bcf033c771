package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// Matches implements core.Position.
func (p *Position) Matches(in *core.Intent, buf []core.Action) []core.Action {
	if p.ended() {
		return buf[:0]
	}
	if found := p.matchBackwards(in, buf[:0]); len(found) > 0 {
		return found
	}
	return p.matchInList(in, buf)
}

// matchInList defines what an intent means.
func (p *Position) matchInList(in *core.Intent, buf []core.Action) []core.Action {
	w, castles := p.castlingWing(in)
	found := buf[:0]
	for _, a := range p.generate(found) {
		if a.Kind() == core.Castle {
			if !castles || w != wingOf(a.From(), a.Second().From()) || in.Promotion != core.NoRole {
				continue
			}
		} else if !p.fits(in, a) {
			continue
		}
		found = append(found, a)
	}
	return found
}

func (p *Position) fits(in *core.Intent, a core.Action) bool {
	form := core.FormMove
	switch a.Kind() {
	case core.Drop:
		form = core.FormDrop
	case core.Joint:
		form = core.FormCompound
	}
	return in.Form == form && legOnFile(in).Fits(a) && p.fitsPromotion(in.Promotion, a.Promotion()) &&
		(form != core.FormCompound || in.Second.Fits(a.Second()))
}

// fitsPromotion lets the piece go unsaid only in a game that has a single one.
func (p *Position) fitsPromotion(written, played core.Role) bool {
	return written == played || written == core.NoRole && p.variant.promotions == core.Roles(played)
}

// legOnFile returns an intent's leg with the file that a pawn's move implies: with none written it is a push.
func legOnFile(in *core.Intent) core.Leg {
	leg := in.Leg
	if in.Form == core.FormMove && leg.Mover() == core.Pawn && leg.File == core.Any {
		leg.Role, leg.File = core.Pawn, int8(leg.To.File())
	}
	return leg
}

// matchBackwards finds an everyday move by looking back from its destination,
// without listing moves. It finds all that matchInList would, or else nothing.
func (p *Position) matchBackwards(in *core.Intent, found []core.Action) []core.Action {
	v, ours, to := p.variant, p.side(p.turn), in.To
	if in.Form != core.FormMove || in.Promotion != core.NoRole || v.amend != nil || to >= 64 || !(v.board &^ ours).Has(to) {
		return found
	}
	sources := ours
	if in.File != core.Any {
		sources &= bitboard.File(int(in.File))
	}
	if in.Rank != core.Any {
		sources &= bitboard.Rank(int(in.Rank))
	}
	role := in.Mover()
	if role == core.NoRole && sources != 0 {
		role = p.roleAt(sources.First())
	}
	if role == core.Pawn {
		sources &= p.pawnSources(to, in.File != core.Any)
	} else {
		sources &= p.roles[role] & v.reach(role, to, p.occupied())
	}
	for ; sources != 0; sources = sources.Rest() {
		a := core.NewAction(core.Normal, role, sources.First(), to)
		if p.exposes(sources&-sources, to) == 0 && !p.forbidden(a) {
			found = append(found, a)
		}
	}
	return found
}

// pawnSources returns the pawns that reach a square short of the last rank, en passant aside.
func (p *Position) pawnSources(to core.Square, mayCapture bool) bitboard.Set {
	v, us, pawns := p.variant, p.turn, p.roles[core.Pawn]
	switch occupied := p.occupied(); {
	case v.endRanks().Has(to) || occupied.Has(to) && !mayCapture:
		return 0
	case occupied.Has(to):
		return bitboard.Pawn(us.Other(), to) & pawns
	case occupied.Has(behind(us, to)):
		return bitboard.Of(behind(us, to)) & pawns
	}
	return bitboard.Of(behind(us, behind(us, to))) & v.doubleSteps[us&1] & pawns
}

func (p *Position) forbidden(a core.Action) bool {
	return p.variant.forbids != nil && p.variant.forbids(p, a)
}
