// Package core is the vocabulary that every engine shares, and Position, the
// seam between an engine and the rest of the library.
package core

// Color is a side.
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

func (c Color) String() string { return [...]string{"White", "Black"}[c] }

// Role is a kind of piece, known by its letter. How it moves is up to the variant.
type Role uint8

// The roles. NoRole is the zero value.
const (
	NoRole Role = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

const pieceLetters = " PNBRQK  pnbrqk"

var piecesByLetter = [256]Piece{
	'P': 1, 'N': 2, 'B': 3, 'R': 4, 'Q': 5, 'K': 6,
	'p': 9, 'n': 10, 'b': 11, 'r': 12, 'q': 13, 'k': 14,
}

// Letter returns the role's upper-case letter.
func (r Role) Letter() byte { return pieceLetters[r] }

// Of returns the piece of that role and color, or NoPiece for NoRole.
func (r Role) Of(c Color) Piece {
	if r == NoRole {
		return NoPiece
	}
	return Piece(r) | Piece(c)<<3
}

// RoleSet is a set of roles.
type RoleSet uint8

// Roles returns the set of the given roles.
func Roles(roles ...Role) RoleSet {
	var set RoleSet
	for _, role := range roles {
		set |= 1 << role
	}
	return set
}

// Has reports whether the role is in the set.
func (s RoleSet) Has(r Role) bool { return s>>r&1 != 0 }

// Piece is a role with a color.
type Piece uint8

// NoPiece stands for an empty square.
const NoPiece Piece = 0

// PieceOf returns the piece that a position's letter names, or NoPiece.
func PieceOf(letter byte) Piece { return piecesByLetter[letter] }

// Role returns the piece's role.
func (p Piece) Role() Role { return Role(p & 7) }

// Color returns the piece's side.
func (p Piece) Color() Color { return Color(p >> 3 & 1) }

// String returns the piece's letter in a position, or "" for NoPiece.
func (p Piece) String() string {
	if p == NoPiece {
		return ""
	}
	return pieceLetters[p : p+1]
}

// Hand counts, by role, the pieces that a side holds off the board.
type Hand [8]uint8

// Size returns how many pieces the hand holds.
func (h Hand) Size() int {
	size := 0
	for _, count := range h {
		size += int(count)
	}
	return size
}
