package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// Play implements core.Position.
func (p *Position) Play(a core.Action, next core.Position) core.Effect {
	v, n := p.variant, next.(*Position)
	p.movePieces(a, &n.state)
	if a == core.PassAction {
		return core.Effect{DrawClock: n.DrawClock()}
	}
	if v.afterMove != nil {
		v.afterMove(p, a, n)
	}
	reversible := n.clock != 0
	if v.hand != 0 {
		// Captured pieces come back. Pawns do only if they too go to the hand.
		reversible = v.hand.Has(core.Pawn) || p.roles[core.Pawn] == n.roles[core.Pawn]
	}
	return core.Effect{
		Reversible:      reversible && p.rights == n.rights && p.checks == n.checks,
		ChangesMaterial: p.side(n.turn) != n.side(n.turn) || a.Promotion() != core.NoRole,
		DrawClock:       n.DrawClock(),
	}
}

// movePieces plays a move as far as all variants agree. It calls no hook, so next can stay on a caller's stack.
func (p *Position) movePieces(a core.Action, next *state) {
	v, us, role := p.variant, p.turn, a.Role()
	from, to := bitboard.Of(a.From()), bitboard.Of(a.To())

	*next = p.state
	next.turn, next.passed = us.Other(), core.NoSquare
	next.moveNumber = min(p.moveNumber+int32(us), core.MaxCounter)
	next.clock = min(p.clock+1, core.MaxCounter)

	switch a.Kind() {
	case core.Normal, core.Leap, core.EnPassant:
		if victim := p.victim(a); victim != 0 {
			if v.hand != 0 {
				p.takeInHand(victim, next)
			}
			next.remove(victim)
			next.clock = 0
		}
		next.toggle(us, role, from|to)
		if next.promoted&from != 0 {
			next.promoted ^= from | to
		}
	case core.Castle, core.Joint:
		// Either piece may land where the other stood, or stay where it is.
		second := a.Second()
		next.toggle(us, role, from^to)
		next.toggle(us, second.Role(), bitboard.Of(second.From())^bitboard.Of(second.To()))
		next.rights &^= bitboard.Of(second.From())
	case core.Drop:
		next.toggle(us, role, to)
		next.hands[us&1][role]--
		from = 0
	default:
		return
	}

	next.rights &^= from
	switch {
	case role == core.Pawn:
		next.clock = 0
		p.finishPawnMove(a, next)
	case role == core.King && v.castling != nil:
		next.rights &^= v.homeRanks[us&1]
	}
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
