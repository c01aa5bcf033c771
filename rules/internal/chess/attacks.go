package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// sliders returns the pieces of both sides that in chess slide along diagonals, and along ranks and files.
// The caller takes the variant's jumpers out.
func (p *Position) sliders() (diagonal, straight bitboard.Set) {
	return p.roles[core.Bishop] | p.roles[core.Queen], p.roles[core.Rook] | p.roles[core.Queen]
}

// reach returns the squares that a piece other than a pawn attacks.
func (v *variant) reach(role core.Role, from core.Square, occupied bitboard.Set) bitboard.Set {
	for _, j := range v.jumpers {
		if j.role == role {
			return j.targets.From(from)
		}
	}
	switch role {
	case core.Knight:
		return bitboard.Knight.From(from)
	case core.Bishop:
		return bitboard.Bishop(from, occupied)
	case core.Rook:
		return bitboard.Rook(from, occupied)
	case core.Queen:
		return bitboard.Bishop(from, occupied) | bitboard.Rook(from, occupied)
	}
	return bitboard.King.From(from)
}

// closeAttackers returns the pawns, knights and kings that attack a defender's square. The caller picks the enemies out.
func (p *Position) closeAttackers(square core.Square, defender core.Color) bitboard.Set {
	return bitboard.Pawn(defender, square)&p.roles[core.Pawn] |
		bitboard.Knight.From(square)&p.roles[core.Knight] |
		bitboard.King.From(square)&p.roles[core.King]
}

// aimedAt returns the sliders of both sides that would attack a square on an empty board.
func (p *Position) aimedAt(square core.Square) bitboard.Set {
	diagonal, straight := p.sliders()
	return bitboard.BishopRays.From(square)&diagonal | bitboard.RookRays.From(square)&straight
}

// attackers returns the defender's enemies that would attack a square if only these squares were occupied.
func (p *Position) attackers(square core.Square, defender core.Color, occupied bitboard.Set) bitboard.Set {
	r := &p.roles
	enemies := p.side(defender.Other()) & occupied
	attackers := p.closeAttackers(square, defender) | inSight(square, p.aimedAt(square)&enemies, occupied)
	for _, j := range p.variant.jumpers {
		attackers = attackers&^r[j.role] | j.targets.From(square)&r[j.role]
	}
	return attackers & enemies
}

// inSight returns those of the pieces that have nothing between them and a square. Over the
// varied boards of a database this beats the sliders' tables, which do not stay in the cache.
func inSight(square core.Square, pieces, occupied bitboard.Set) bitboard.Set {
	for rest := pieces; rest != 0; rest = rest.Rest() {
		if bitboard.Between(square, rest.First())&occupied != 0 {
			pieces &^= rest & -rest
		}
	}
	return pieces
}

// unattacked returns those of the squares that no enemy of the side to move attacks.
func (p *Position) unattacked(squares, occupied bitboard.Set) bitboard.Set {
	return p.unattackedBy(p.side(p.turn.Other()), squares, occupied)
}

func (p *Position) unattackedBy(enemies, squares, occupied bitboard.Set) bitboard.Set {
	lefts, rights := pawnCaptures(p.turn.Other(), enemies&p.roles[core.Pawn])
	squares &^= lefts | rights | spread(&bitboard.Knight, enemies&p.roles[core.Knight]) | spread(&bitboard.King, enemies&p.roles[core.King])
	for _, j := range p.variant.jumpers {
		squares &^= spread(j.targets, enemies&p.roles[j.role])
		enemies &^= p.roles[j.role]
	}
	diagonal, straight := p.sliders()
	for diagonal &= enemies; diagonal != 0; diagonal = diagonal.Rest() {
		if from := diagonal.First(); bitboard.BishopRays.From(from)&squares != 0 {
			squares &^= bitboard.Bishop(from, occupied)
		}
	}
	for straight &= enemies; straight != 0; straight = straight.Rest() {
		if from := straight.First(); bitboard.RookRays.From(from)&squares != 0 {
			squares &^= bitboard.Rook(from, occupied)
		}
	}
	return squares
}

// spread returns all that a table gives for any of the pieces.
func spread(table *bitboard.Table, pieces bitboard.Set) (targets bitboard.Set) {
	for ; pieces != 0; pieces = pieces.Rest() {
		targets |= table.From(pieces.First())
	}
	return targets
}

// sheltered returns the squares on which a side's king is never in check.
func (p *Position) sheltered(c core.Color) bitboard.Set {
	if p.variant.shelter == nil {
		return 0
	}
	return p.variant.shelter(p, c)
}

// threats returns the attackers that would give check to a king on a square.
func (p *Position) threats(square core.Square, defender core.Color, occupied bitboard.Set) bitboard.Set {
	if p.sheltered(defender).Has(square) {
		return 0
	}
	return p.attackers(square, defender, occupied)
}

// checkers returns the pieces that give check to a side.
func (p *Position) checkers(c core.Color) bitboard.Set {
	king := p.pieces(c, core.King)
	if king == 0 {
		return 0
	}
	return p.threats(king.First(), c, p.occupied())
}

// Checkers implements core.Position.
func (p *Position) Checkers() []core.Square { return p.checkers(p.turn).Squares() }
