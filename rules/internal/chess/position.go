package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// Position is a position of any variant on this engine.
type Position struct {
	state
	variant *variant
}

// state holds no pointer, so that playing a move is a plain copy.
type state struct {
	roles    [8]bitboard.Set // by role; a power of two, so that a mask stands in for the bounds check
	colors   [2]bitboard.Set
	rights   bitboard.Set // pieces that lose something by moving: castling rooks, or leapers
	promoted bitboard.Set
	hands    [2]hand

	clock, moveNumber int32

	turn core.Color
	// passed is the square that a pawn has just stepped over, if an enemy pawn
	// attacks it. Whether that capture is legal is worked out only when asked.
	passed core.Square
	checks [2]uint8 // given
}

// CopyTo implements core.Position.
func (p *Position) CopyTo(dst core.Position) { dst.(*Position).state = p.state }

// Turn implements core.Position.
func (p *Position) Turn() core.Color { return p.turn }

// PieceAt implements core.Position.
func (p *Position) PieceAt(s core.Square) core.Piece {
	switch {
	case p.colors[core.White].Has(s):
		return p.roleAt(s).Of(core.White)
	case p.colors[core.Black].Has(s):
		return p.roleAt(s).Of(core.Black)
	}
	return core.NoPiece
}

// Changed implements core.Position.
func (p *Position) Changed(dst []core.Square, next core.Position) []core.Square {
	n := next.(*Position)
	changed := p.colors[core.White] ^ n.colors[core.White]
	for role := range p.roles {
		changed |= p.roles[role] ^ n.roles[role]
	}
	for ; changed != 0; changed = changed.Rest() {
		dst = append(dst, changed.First())
	}
	return dst
}

// MoveNumber implements core.Position.
func (p *Position) MoveNumber() int { return int(p.moveNumber) }

// Details implements core.Position.
func (p *Position) Details() core.Details {
	return core.Details{
		Hands:       p.held(),
		Promoted:    p.promoted.Squares(),
		ChecksGiven: p.checks,
	}
}

// Key implements core.Position.
func (p *Position) Key() core.Key {
	r := &p.roles
	return core.Key{
		// White's squares, then one set for each bit of a role's number.
		Board: [4]uint64{
			uint64(p.colors[core.White]),
			uint64(r[core.Pawn] | r[core.Bishop] | r[core.Queen]),
			uint64(r[core.Knight] | r[core.Bishop] | r[core.King]),
			uint64(r[core.Rook] | r[core.Queen] | r[core.King]),
		},
		Rights:    uint64(p.rights),
		Promoted:  uint64(p.promoted),
		Hands:     [2][8]uint8{p.hands[core.White], p.hands[core.Black]},
		Checks:    p.checks,
		Turn:      p.turn,
		EnPassant: p.enPassantSquare(),
	}
}

// Digest implements core.Position.
func (p *Position) Digest() uint64 {
	r := &p.roles
	return uint64(p.colors[core.White] + 3*r[core.Pawn] + 5*r[core.Knight] + 7*r[core.Bishop] + 11*r[core.Rook] + 13*r[core.Queen] + 17*r[core.King])
}

func (s *state) roleAt(square core.Square) core.Role {
	for role := core.Pawn; role <= core.King; role++ {
		if s.roles[role].Has(square) {
			return role
		}
	}
	return core.NoRole
}

func (s *state) occupied() bitboard.Set { return s.colors[core.White] | s.colors[core.Black] }

func (s *state) side(c core.Color) bitboard.Set { return s.colors[c&1] }

func (s *state) pieces(c core.Color, role core.Role) bitboard.Set { return s.roles[role&7] & s.side(c) }

// army returns a side's pieces but for its king.
func (s *state) army(c core.Color) bitboard.Set { return s.side(c) &^ s.roles[core.King] }

// toggle puts a piece on the squares where it is not, and lifts it from those where it is.
func (s *state) toggle(c core.Color, role core.Role, squares bitboard.Set) {
	s.roles[role&7] ^= squares
	s.colors[c&1] ^= squares
}

// remove clears the squares, with all that their pieces carried.
func (s *state) remove(squares bitboard.Set) {
	s.roles[core.Pawn] &^= squares
	s.roles[core.Knight] &^= squares
	s.roles[core.Bishop] &^= squares
	s.roles[core.Rook] &^= squares
	s.roles[core.Queen] &^= squares
	s.roles[core.King] &^= squares
	s.colors[core.White] &^= squares
	s.colors[core.Black] &^= squares
	s.rights &^= squares
	s.promoted &^= squares
}
