package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// Facts implements core.Position.
func (p *Position) Facts(a core.Action, legal []core.Action, next core.Position) core.Facts {
	facts := core.Facts{Captures: p.victim(a) != 0}
	if a.Role() != core.Pawn && a.Kind() != core.Drop {
		facts.Rivals = p.rivals(a, legal)
	}
	if n, ok := next.(*Position); ok {
		if n.checkers(n.turn) != 0 {
			facts.Mark = core.Checks
		}
		if (facts.Mark == core.Checks || n.variant.ending != nil) && n.Ending(legal[len(legal):]).Decisive() {
			facts.Mark = core.Mates
		}
	}
	return facts
}

// rivals returns the other pieces of a move's role that can legally go to its destination.
func (p *Position) rivals(a core.Action, legal []core.Action) (rivals core.Lines) {
	v, role, to := p.variant, a.Role(), a.To()
	others := p.pieces(p.turn, role) &^ bitboard.Of(a.From())
	if v.amend != nil || v.jumpers != nil {
		return p.listedRivals(a, others, legal)
	}
	for rest := inSight(to, others&openReach[role].From(to), p.occupied()); rest != 0; rest = rest.Rest() {
		if rival := rest & -rest; p.exposes(rival, to) == 0 && !p.forbidden(core.NewAction(core.Normal, role, rival.First(), to)) {
			rivals = rivals.With(rival.First())
		}
	}
	return rivals
}

// listedRivals finds the rivals among the legal moves, which it lists only if one of the others reaches the square, or has a right that might take it there.
func (p *Position) listedRivals(a core.Action, others bitboard.Set, legal []core.Action) (rivals core.Lines) {
	if others == 0 || others&(p.variant.reach(a.Role(), a.To(), p.occupied())|p.rights) == 0 {
		return rivals
	}
	if len(legal) == 0 {
		legal = p.Moves(legal)
	}
	for _, other := range legal {
		if other.To() == a.To() && other.Kind() != core.Drop && others.Has(other.From()) {
			rivals = rivals.With(other.From())
		}
	}
	return rivals
}
