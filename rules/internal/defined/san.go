package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// AppendSAN implements core.Position. It writes what Fairy-Stockfish does, which reads nothing else.
func (p *Position) AppendSAN(dst []byte, a core.Action, legal []core.Action, next core.Position) []byte {
	if a == core.PassAction {
		return append(dst, "--"...)
	}
	dst = p.appendUnmarked(dst, a, legal)
	switch n := next.(*Position); {
	case !n.kingChecked():
		return dst
	case n.ended() || !n.hasMove(legal[len(legal):]):
		return append(dst, '#')
	}
	return append(dst, '+')
}

// appendUnmarked appends a move's SAN without the mark of a check.
func (p *Position) appendUnmarked(dst []byte, a core.Action, legal []core.Action) []byte {
	switch {
	case isCastle(a):
		return append(dst, [...]string{"O-O", "O-O-O"}[wingOfCastle(a)]...)
	case a.Kind() == core.Drop:
		return a.To().Append(append(dst, a.Role().Letter(), '@'))
	}
	v, pc, captures := p.variant, p.pieceOn(source(a)), p.isCapture(a)
	promotion := a.Promotion()
	if promotion.IsPromoted() {
		promotion = v.Pieces[promotion].MovesAs
		// SAN cannot tell turning over from choosing the same piece, but UCI can.
		if v.choosesPromotion(pc.kind, p.turn) && v.def.Promotion.Choices[p.turn].Has(v.pieces[promotion].kind) {
			return append(a.To().Append(a.From().Append(dst)), '+')
		}
	}
	if pc.kind != definition.Pawn {
		dst = append(append(dst, pc.role.Letter()), p.disambiguation(a, legal)...)
	} else if captures {
		dst = append(dst, a.From().String()[0])
	}
	if captures {
		dst = append(dst, 'x')
	}
	dst = a.To().Append(dst)
	if promotion != core.NoRole {
		dst = append(dst, '=', promotion.Letter())
	}
	return dst
}

// disambiguation returns as little of the source square as tells a move from the other legal ones.
func (p *Position) disambiguation(a core.Action, legal []core.Action) string {
	from := source(a)
	fellows := p.find(p.turn, p.pieceOn(from).kind.Set()).Without(from)
	if !fellows.Any() {
		return ""
	}
	if len(legal) == 0 {
		legal = p.candidates(legal, core.FormMove, fellows, grid.Of(destination(a)))
	}
	var rivals grid.Set
	for _, other := range legal {
		// Fairy-Stockfish also counts a piece that could go there only by being turned over.
		alike := other.Promotion() == a.Promotion() || a.Promotion() == core.NoRole && other.Promotion().IsPromoted()
		if other.To() == a.To() && other.Kind() == a.Kind() && alike {
			rivals = rivals.With(source(other))
		}
	}
	switch rivals = rivals.And(fellows); {
	case !rivals.Any():
		return ""
	case !rivals.Meets(grid.File(from.File())):
		return from.String()[:1]
	case !rivals.Meets(grid.Rank(from.Rank())):
		return from.String()[1:]
	}
	return from.String()
}
