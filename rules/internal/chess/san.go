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
		dst = append(dst, a.Role().Letter())
		if rivals := p.rivals(a, legal); rivals != 0 {
			dst = append(dst, disambiguation(a.From(), rivals)...)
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

// rivals returns the other pieces of a move's role that can legally go to its destination.
func (p *Position) rivals(a core.Action, legal []core.Action) bitboard.Set {
	v, role, to := p.variant, a.Role(), a.To()
	others := p.pieces(p.turn, role) &^ bitboard.Of(a.From())
	if v.amend != nil || v.jumpers != nil {
		return p.listedRivals(a, others, legal)
	}
	rivals := inSight(to, others&openReach[role].From(to), p.occupied())
	for rest := rivals; rest != 0; rest = rest.Rest() {
		if rival := rest & -rest; p.exposes(rival, to) != 0 || p.forbidden(core.NewAction(core.Normal, role, rival.First(), to)) {
			rivals &^= rival
		}
	}
	return rivals
}

// listedRivals finds the rivals among the legal moves, which it lists only if one of the others reaches the square, or has a right that might take it there.
func (p *Position) listedRivals(a core.Action, others bitboard.Set, legal []core.Action) (rivals bitboard.Set) {
	if others == 0 || others&(p.variant.reach(a.Role(), a.To(), p.occupied())|p.rights) == 0 {
		return 0
	}
	if len(legal) == 0 {
		legal = p.Moves(legal)
	}
	for _, other := range legal {
		if other.To() == a.To() && other.Kind() != core.Drop {
			rivals |= bitboard.Of(other.From())
		}
	}
	return rivals & others
}

// disambiguation returns as little of a source square as tells it from its rivals.
func disambiguation(from core.Square, rivals bitboard.Set) string {
	switch {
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
