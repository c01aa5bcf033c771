package chess

import "github.com/arbiter/arbiter/rules/internal/core"

// Matches implements core.Position.
func (p *Position) Matches(in *core.Intent, buf []core.Action) []core.Action {
	w, castles := p.castlingWing(in)
	legal := p.Moves(buf)
	found := legal[:0]
	for _, a := range legal {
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
