package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// The methods here show a position as sets of squares, to code that reasons about where pieces could go.

// Role returns the squares of both sides' pieces of a role.
func (p *Position) Role(role core.Role) bitboard.Set { return p.roles[role&7] }

// Side returns the squares of a side's pieces.
func (p *Position) Side(c core.Color) bitboard.Set { return p.side(c) }

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.checkers(p.turn) != 0 }

// HasRights reports whether a piece may have a move that does not follow from where the pieces stand:
// castling, a leap, or a capture en passant.
func (p *Position) HasRights() bool { return p.rights != 0 || p.enPassantSquare() != core.NoSquare }

// Adopt makes the position a copy of another, of any variant.
func (p *Position) Adopt(other *Position) { *p = *other }
