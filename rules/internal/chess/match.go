package chess

import "github.com/arbiter/arbiter/rules/internal/core"

// Matches implements core.Position.
func (p *Position) Matches(in *core.Intent, buf []core.Action) []core.Action {
	return p.variant.KeepFitting(p, in, p.Moves(buf))
}

// MeansCastle implements core.Castler.
func (p *Position) MeansCastle(in *core.Intent, castle core.Action) bool {
	w, castles := p.castlingWing(in)
	return castles && w == wingOf(castle.From(), castle.Second().From())
}
