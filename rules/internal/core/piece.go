// Package core is the vocabulary that every engine shares, and Position, the
// seam between an engine and the rest of the library.
package core

import "strings"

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

// The roles of chess's letters. The other twenty letters follow them. NoRole is the zero value.
const (
	NoRole Role = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

const (
	// Promoted is set in a role that is written with a plus, as shogi's +P is. Alone it is the + of UCI.
	Promoted Role = 32
	// Demoted is no piece's role. It is the - of UCI, which takes a plus away.
	Demoted Role = Promoted - 1
	// RoleLimit is above every role.
	RoleLimit = 64
)

const roleLetters = " PNBRQKACDEFGHIJLMOSTUVWXYZ"

var piecesByLetter, pieceNames = func() (pieces [256]Piece, names [256]string) {
	for role := Pawn; int(role) < len(roleLetters); role++ {
		upper := roleLetters[role : role+1]
		for c, letter := range [...]string{White: upper, Black: strings.ToLower(upper)} {
			piece := role.Of(Color(c))
			pieces[letter[0]], names[piece], names[piece|Piece(Promoted)] = piece, letter, "+"+letter
		}
	}
	names[Wall] = "*"
	return pieces, names
}()

// RoleOf returns the role of a letter in either case, or NoRole.
func RoleOf(letter byte) Role { return PieceOf(letter).Role() }

// Letter returns the role's upper-case letter, without any plus.
func (r Role) Letter() byte { return roleLetters[r.Demote()] }

// Promote returns the role written with a plus.
func (r Role) Promote() Role { return r | Promoted }

// Demote returns the role written without a plus.
func (r Role) Demote() Role { return r % Promoted }

// IsPromoted reports whether the role is written with a plus.
func (r Role) IsPromoted() bool { return r&Promoted != 0 }

// Of returns the piece of that role and color, or NoPiece for NoRole.
func (r Role) Of(c Color) Piece {
	if r == NoRole {
		return NoPiece
	}
	return Piece(r) | Piece(c)*RoleLimit
}

// RoleSet is a set of roles.
type RoleSet uint64

// Roles returns the set of the given roles.
func Roles(roles ...Role) RoleSet {
	var set RoleSet
	for _, role := range roles {
		set |= 1 << role
	}
	return set
}

// Has reports whether the role is in the set.
func (s RoleSet) Has(r Role) bool { return s>>(r%RoleLimit)&1 != 0 }

// Piece is a role with a color.
type Piece uint8

// NoPiece stands for an empty square.
const NoPiece Piece = 0

// Wall stands for a * in a [Setup]. It is of neither side, so a position's PieceAt leaves it out.
const Wall = Piece(len(roleLetters))

// PieceOf returns the piece that a position's letter names, or NoPiece.
func PieceOf(letter byte) Piece { return piecesByLetter[letter] }

// Role returns the piece's role.
func (p Piece) Role() Role { return Role(p % RoleLimit) }

// Color returns the piece's side.
func (p Piece) Color() Color { return Color(p / RoleLimit & 1) }

// String returns the piece as a position writes it, such as "n" or "+P", or "" for NoPiece.
func (p Piece) String() string { return pieceNames[p] }

// Hand counts, by role, the pieces that a side holds off the board. None of them is promoted.
type Hand [Promoted]uint8

// Size returns how many pieces the hand holds.
func (h Hand) Size() int {
	size := 0
	for _, count := range h {
		size += int(count)
	}
	return size
}
