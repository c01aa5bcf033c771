package defined

import "github.com/arbiter/arbiter/rules/internal/core"

// demotion lets a piece that was turned over be turned back, on the terms on which it was promoted.
func demotion() rule {
	return whenSet("pieceDemotion", true, func(v *variant) {
		v.doubt(func(w *review) { w.needs("promotedPieceType", v.HasPromotedPieces(), "pieceDemotion") })
		v.terms.demotes, v.recycles, v.TurnsOver = true, true, true
		v.afterMove(func(p *Position, a core.Action, next *Position) change {
			// What can be turned back is no progress.
			if a.Promotion() != core.NoRole && !choosesPiece(a) && !p.isCapture(a) && !p.makesProgress(source(a), destination(a)) {
				next.clock = min(p.clock+1, core.MaxCounter)
			}
			return 0
		})
		v.vouch()
		v.tell(aboutPromotion, func(l *lesson) { l.say("A promoted piece is turned back on the same terms.") })
	})
}

// turnsAlike reports whether a piece that could be turned back has another way to become what this move makes of it.
func (p *Position) turnsAlike(a core.Action) bool {
	v, from := p.variant, source(a)
	if a.Promotion() == core.NoRole || choosesPiece(a) || !p.mayTurnBack(from) {
		return false
	}
	kind, back := p.pieceOn(from).kind, v.pieces[a.Role().Demote()].kind
	return turnsInto(v.def, kind) == back || v.choosesPromotion(kind, p.turn) && v.def.Promotion.Choices[p.turn].Has(back)
}
