package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// AppendSAN implements core.Position.
func (p *Position) AppendSAN(dst []byte, a core.Action, legal []core.Action, next core.Position) []byte {
	switch a.Kind() {
	case core.Pass:
		return append(dst, "--"...)
	case core.Castle:
		dst = append(dst, [...]string{"O-O", "O-O-O"}[wingOf(a.From(), a.Second().From())]...)
	case core.Drop:
		if a.Role() != core.Pawn {
			dst = append(dst, a.Role().Letter())
		}
		dst = a.To().Append(append(dst, '@'))
	case core.Joint:
		dst = a.To().Append(append(dst, a.Role().Letter()))
		dst = a.Second().To().Append(append(dst, '/', a.Second().Role().Letter()))
	default:
		dst = p.appendStep(dst, a, legal)
	}
	return next.(*Position).appendSuffix(dst, legal[len(legal):])
}

func (p *Position) appendStep(dst []byte, a core.Action, legal []core.Action) []byte {
	captures := p.victim(a) != 0
	if a.Role() != core.Pawn {
		if dst = append(dst, a.Role().Letter()); p.mayHaveRival(a) {
			dst = append(dst, p.disambiguation(a, legal)...)
		}
	} else if captures {
		dst = append(dst, a.From().String()[0])
	}
	if captures {
		dst = append(dst, 'x')
	}
	dst = a.To().Append(dst)
	if a.Promotion() != core.NoRole {
		dst = append(dst, '=', a.Promotion().Letter())
	}
	return dst
}

// mayHaveRival reports whether another such piece reaches a move's destination, or has a right that might take it there.
func (p *Position) mayHaveRival(a core.Action) bool {
	others := p.pieces(p.turn, a.Role()) &^ bitboard.Of(a.From())
	return others != 0 && others&(p.variant.reach(a.Role(), a.To(), p.occupied())|p.rights) != 0
}

// disambiguation returns as little of the source square as tells a move from the other legal ones.
func (p *Position) disambiguation(a core.Action, legal []core.Action) string {
	if len(legal) == 0 {
		legal = p.Moves(legal)
	}
	from := a.From()
	var rivals bitboard.Set
	for _, other := range legal {
		if other.To() == a.To() && other.Role() == a.Role() && other.From() != from && other.Kind() != core.Drop {
			rivals |= bitboard.Of(other.From())
		}
	}
	switch {
	case rivals == 0:
		return ""
	case rivals&bitboard.File(from.File()) == 0:
		return from.String()[:1]
	case rivals&bitboard.Rank(from.Rank()) == 0:
		return from.String()[1:]
	}
	return from.String()
}

// appendSuffix marks the move that led to this position.
func (p *Position) appendSuffix(dst []byte, buf []core.Action) []byte {
	check := p.checkers(p.turn) != 0
	switch {
	case (check || p.variant.ending != nil) && p.Ending(buf).Decisive():
		return append(dst, '#')
	case check:
		return append(dst, '+')
	}
	return dst
}
