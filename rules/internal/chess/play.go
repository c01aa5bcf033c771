package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// Play implements core.Position.
func (p *Position) Play(a core.Action, next core.Position) core.Effect {
	n := next.(*Position)
	p.movePieces(a, &n.state)
	effect := core.Effect{
		Reversible:      n.clock != 0 && p.rights == n.rights && a != core.PassAction,
		ChangesMaterial: p.side(n.turn) != n.side(n.turn) || a.Promotion() != core.NoRole,
		DrawClock:       n.clock,
	}
	if p.variant.altersPlay {
		return p.finishPlay(a, n, effect)
	}
	return effect
}

// finishPlay does what a variant adds to a move of chess, and corrects the effect that it would have had there.
func (p *Position) finishPlay(a core.Action, n *Position, effect core.Effect) core.Effect {
	v := p.variant
	effect.DrawClock = n.DrawClock()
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
	us := p.turn
	*next = p.state
	next.turn, next.passed = us.Other(), core.NoSquare
	next.moveNumber = min(p.moveNumber+int32(us), core.MaxCounter)
	next.clock = min(p.clock+1, core.MaxCounter)

	role, from, to := a.Role(), bitboard.Of(a.From()), bitboard.Of(a.To())
	if a.Kind() == core.Normal {
		next.step(us, role, from, to, to&p.side(us.Other()))
	} else if from = p.moveSpecially(a, next); a == core.PassAction {
		return
	}

	next.rights &^= from
	switch {
	case role == core.Pawn:
		next.clock = 0
		p.finishPawnMove(a, next)
	case role == core.King && p.variant.castling != nil:
		next.rights &^= p.variant.homeRanks[us&1]
	}
}

// step moves one piece, and takes any victim off the board.
func (s *state) step(c core.Color, role core.Role, from, to, victim bitboard.Set) {
	if victim != 0 {
		s.remove(victim)
		s.clock = 0
	}
	s.toggle(c, role, from|to)
	if s.promoted&from != 0 {
		s.promoted ^= from | to
	}
}

// moveSpecially moves the pieces of any move but a normal one, and returns the squares that they leave.
func (p *Position) moveSpecially(a core.Action, next *state) (left bitboard.Set) {
	us, role, from, to := p.turn, a.Role(), bitboard.Of(a.From()), bitboard.Of(a.To())
	switch a.Kind() {
	case core.Leap, core.EnPassant:
		next.step(us, role, from, to, p.victim(a))
		return from
	case core.Castle, core.Joint:
		// Either piece may land where the other stood, or stay where it is.
		second := a.Second()
		next.toggle(us, role, from^to)
		next.toggle(us, second.Role(), bitboard.Of(second.From())^bitboard.Of(second.To()))
		return from | bitboard.Of(second.From())
	case core.Drop:
		next.toggle(us, role, to)
		next.hands[us&1][role]--
	}
	return 0
}

func (p *Position) finishPawnMove(a core.Action, next *state) {
	v, to := p.variant, bitboard.Of(a.To())
	if promotion := a.Promotion(); promotion != core.NoRole {
		next.roles[core.Pawn] ^= to
		next.roles[promotion] ^= to
		if v.demotes {
			next.promoted |= to
		}
		return
	}
	passed := behind(p.turn, a.To())
	if bitboard.Pawn(p.turn, passed)&p.pieces(next.turn, core.Pawn) != 0 &&
		a.From() == behind(p.turn, passed) && v.allowsEnPassant(p.turn, passed) {
		next.passed = passed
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
