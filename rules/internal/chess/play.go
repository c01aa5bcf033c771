package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// Play implements core.Position.
func (p *Position) Play(a core.Action, next core.Position) core.Effect {
	n := next.(*Position)
	p.movePieces(a, &n.state)
	effect := p.effectOf(a, n)
	if p.variant.altersPlay {
		return p.finishPlay(a, n, effect)
	}
	return effect
}

// effectOf returns the effect that a move has in chess.
func (p *Position) effectOf(a core.Action, n *Position) core.Effect {
	// While each side has a pawn either can win, whatever was captured.
	pawns := n.roles[core.Pawn]
	pawnless := pawns&n.colors[core.White] == 0 || pawns&n.colors[core.Black] == 0
	return core.Effect{
		Reversible:      a != core.PassAction && p.rights == n.rights && n.clock != 0,
		ChangesMaterial: pawnless && p.changesMaterial(a, n),
		DrawClock:       n.clock,
	}
}

func (p *Position) changesMaterial(a core.Action, n *Position) bool {
	return p.side(n.turn) != n.side(n.turn) || a.Promotion() != core.NoRole
}

// finishPlay does what a variant adds to a move of chess, and corrects the effect that it would have had there.
func (p *Position) finishPlay(a core.Action, n *Position, effect core.Effect) core.Effect {
	v := p.variant
	effect.DrawClock, effect.ChangesMaterial = n.DrawClock(), p.changesMaterial(a, n)
	if a == core.PassAction {
		return effect
	}
	if v.afterMove != nil {
		v.afterMove(p, a, n)
	}
	reversible := n.clock != 0
	if v.hand != 0 {
		if p.side(n.turn) != n.side(n.turn) {
			p.takeInHand(p.victim(a), &n.state)
		}
		// Captured pieces come back. Pawns do only if they too go to the hand.
		reversible = v.hand.Has(core.Pawn) || p.roles[core.Pawn] == n.roles[core.Pawn]
	}
	effect.Reversible = reversible && p.rights == n.rights && p.checks == n.checks
	return effect
}

// movePieces plays a move as far as all variants agree. It calls no hook, so next can stay on a caller's stack.
func (p *Position) movePieces(a core.Action, next *state) {
	if a.Kind() == core.Normal && a.Promotion() == core.NoRole {
		p.step(next, a.Role(), bitboard.Of(a.From()), bitboard.Of(a.To()))
	} else {
		p.moveSpecially(a, next)
	}
}

// handOn makes next the same board with the other side to move.
func (p *Position) handOn(next *state) {
	*next = p.state
	next.turn, next.passed = p.turn.Other(), core.NoSquare
	next.moveNumber = min(p.moveNumber+int32(p.turn), core.MaxCounter)
	next.clock = min(p.clock+1, core.MaxCounter)
}

// step plays a normal move that promotes nothing.
func (p *Position) step(next *state, role core.Role, from, to bitboard.Set) {
	p.handOn(next)
	us := p.turn & 1
	if to&p.side(us.Other()) != 0 {
		next.remove(to)
		next.clock = 0
	}
	next.carry(us, role, from, to)
	next.rights &^= from | p.variant.forfeits[us][role&7]
	if role != core.Pawn {
		return
	}
	next.clock = 0
	// The square passed matters only after a double step that ends beside an enemy pawn.
	if (from<<16|from>>16)&to&p.pieces(us.Other(), core.Pawn).Beside() != 0 {
		if passed := behind(us, to.First()); p.variant.allowsEnPassant(us, passed) {
			next.passed = passed
		}
	}
}

// carry takes a piece, and its mark of promotion, to an empty square.
func (s *state) carry(c core.Color, role core.Role, from, to bitboard.Set) {
	s.toggle(c, role, from|to)
	if s.promoted&from != 0 {
		s.promoted ^= from | to
	}
}

// moveSpecially moves the pieces of a promotion, or of any move that is not normal.
func (p *Position) moveSpecially(a core.Action, next *state) {
	v, us, role := p.variant, p.turn, a.Role()
	from, to := bitboard.Of(a.From()), bitboard.Of(a.To())
	p.handOn(next)

	switch a.Kind() {
	case core.Pass:
		return
	case core.Drop:
		next.toggle(us, role, to)
		next.hands[us][role]--
		from = 0
	case core.Castle, core.Joint:
		// Either piece may land where the other stood, or stay where it is.
		second := a.Second()
		next.toggle(us, role, from^to)
		next.toggle(us, second.Role(), bitboard.Of(second.From())^bitboard.Of(second.To()))
		next.rights &^= bitboard.Of(second.From())
	default:
		next.remove(p.victim(a))
		next.carry(us, role, from, to)
	}
	next.rights &^= from | v.forfeits[us][role]
	if role == core.Pawn {
		next.clock = 0
	}
	if promotion := a.Promotion(); promotion != core.NoRole {
		next.roles[core.Pawn] ^= to
		next.roles[promotion] ^= to
		if v.demotes {
			next.promoted |= to
		}
	}
}

// allowsEnPassant reports whether a side's pawn can be captured on a square that it stepped over.
func (v *variant) allowsEnPassant(c core.Color, passed core.Square) bool {
	return v.enPassant && v.fromHome(c, 2).Has(passed)
}

// victim returns the square of the piece that a move captures, if any.
func (p *Position) victim(a core.Action) bitboard.Set {
	to := a.To()
	if a.Kind() == core.EnPassant {
		to = behind(p.turn, to)
	}
	return bitboard.Of(to) & p.side(p.turn.Other())
}

// Captured implements core.Position.
func (p *Position) Captured(a core.Action) core.Piece {
	if victim := p.victim(a); victim != 0 && a != core.PassAction {
		return p.PieceAt(victim.First())
	}
	return core.NoPiece
}
