package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Facts implements core.Position. They are Fairy-Stockfish's, which reads no other SAN than it writes.
func (p *Position) Facts(a core.Action, legal []core.Action, next core.Position) core.Facts {
	v, facts := p.variant, core.Facts{Captures: p.isCapture(a)}
	if core.FormOf(a) == core.FormMove {
		pc := p.pieceOn(source(a))
		if pc.role != v.Unlettered {
			facts.Rivals = p.rivals(a, legal)
		}
		facts.MayChoose = a.Promotion().IsPromoted() && v.choosesPromotion(pc.kind, p.turn) &&
			v.def.Promotion.Choices[p.turn].Has(v.pieces[a.Promotion()].kind) || p.turnsAlike(a)
	}
	if a.Kind() == core.Drop && a.Role().IsPromoted() {
		facts.MayChoose = p.holdsNamesake(a.Role())
	}
	if n, ok := next.(*Position); ok && n.kingChecked() {
		facts.Mark = core.Checks
		if n.Ending(legal[len(legal):]).Over() {
			facts.Mark = core.Mates
		}
	}
	return facts
}

// holdsNamesake reports whether another piece in hand has, on either side, the SAN letter of a promoted role.
func (p *Position) holdsNamesake(role core.Role) bool {
	v := p.variant
	return slices.ContainsFunc(v.Order, func(other core.Role) bool {
		return other != role && v.MovesAs(other) == v.MovesAs(role) && p.hands[p.turn][other.Demote()] > 0
	})
}

// rivals returns the other pieces of a move's kind that can legally make the like of it.
func (p *Position) rivals(a core.Action, legal []core.Action) (rivals core.Lines) {
	from := source(a)
	fellows := p.find(p.turn, p.pieceOn(from).kind.Set()).Without(from)
	if !fellows.Any() {
		return rivals
	}
	if a.Places() {
		legal = p.placingAlike(a, p.candidates(legal[len(legal):], core.FormMove, fellows, grid.Of(destination(a))))
	} else if len(legal) == 0 {
		legal = p.candidates(legal, core.FormMove, fellows, grid.Of(destination(a)))
	}
	p.meter.Spend(len(legal) / 2)
	for _, other := range legal {
		// Fairy-Stockfish also counts a piece that could go there only by being turned over, unless that is mandatory,
		// and one that would be turned back to another.
		turned := a.Promotion() == core.NoRole && other.Promotion().IsPromoted() && !p.variant.def.Promotion.MandatoryPiece
		alike := other.Promotion() == a.Promotion() || turned || a.Demotes() && other.Demotes()
		if other.To() == a.To() && other.Kind() == a.Kind() && alike && fellows.Has(source(other)) {
			rivals = rivals.With(other.From())
		}
	}
	return rivals
}
