package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// guardedKing returns the king that the side to move must keep out of check, if it has one.
func (p *Position) guardedKing() bitboard.Set {
	if p.variant.unguarded {
		return 0
	}
	return p.pieces(p.turn, core.King)
}

// exposes returns the pieces that would attack the guarded king after a piece
// leaves the lifted squares for the square to. En passant lifts two pawns.
func (p *Position) exposes(lifted bitboard.Set, to core.Square) bitboard.Set {
	king, landed := p.guardedKing(), bitboard.Of(to)
	switch {
	case king == 0:
		return 0
	case king&lifted != 0:
		king = landed
	}
	return p.attackers(king.First(), p.turn, p.occupied()&^lifted|landed) &^ landed
}

// guard is what the safety of the king demands of the other pieces.
type guard struct {
	king    core.Square // NoSquare if none is guarded
	pinned  bitboard.Set
	allowed bitboard.Set // all squares, or in check those that capture or block the checker
}

func (g guard) inCheck() bool { return g.allowed != bitboard.All }

// permits returns the squares that a piece may go to without exposing the king.
func (g guard) permits(from core.Square) bitboard.Set {
	if g.pinned.Has(from) {
		return g.allowed & bitboard.Line(g.king, from)
	}
	return g.allowed
}

// guard finds checkers and pins, once for all the moves of a position.
func (p *Position) guard() guard {
	guarded := p.guardedKing()
	if guarded == 0 {
		return guard{king: core.NoSquare, allowed: bitboard.All}
	}
	g := guard{king: guarded.First(), allowed: bitboard.All}
	enemies, occupied := p.side(p.turn.Other()), p.occupied()

	checkers, aimed := p.closeAttackers(g.king, p.turn), p.aimedAt(g.king)
	for _, j := range p.variant.jumpers {
		checkers |= j.targets.From(g.king) & p.roles[j.role]
		aimed &^= p.roles[j.role]
	}
	// Each check narrows what is allowed, and no square answers two.
	if checkers &= enemies; checkers.Rest() != 0 {
		g.allowed = 0
	} else if checkers != 0 {
		g.allowed = checkers
	}
	for aimed &= enemies; aimed != 0; aimed = aimed.Rest() {
		line := bitboard.Between(g.king, aimed.First())
		switch shields := line & occupied; {
		case shields == 0:
			g.allowed &= line | aimed&-aimed
		case shields.Rest() == 0:
			g.pinned |= shields
		}
	}
	return g
}
