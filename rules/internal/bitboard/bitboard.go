// Package bitboard has sets of squares for boards up to 8×8, and the attack tables built on them.
package bitboard

import (
	"math/bits"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// Set holds one bit for each square, a1 lowest.
type Set uint64

// Sets that rules name.
const (
	All   Set = 1<<64 - 1
	Dark  Set = 0xaa55aa55aa55aa55
	FileA Set = 0x0101010101010101
	FileH     = FileA << 7
)

// Of returns the set of one square.
func Of(s core.Square) Set { return 1 << (s & 63) }

// File returns the squares of a file, counted from 0.
func File(file int) Set { return FileA << (file & 7) }

// Rank returns the squares of a rank, counted from 0. A rank beyond the eighth has none.
func Rank(rank int) Set { return 0xff << (uint(rank) * 8) }

// Has reports whether the square is in the set.
func (b Set) Has(s core.Square) bool { return b&Of(s) != 0 }

// Count returns the number of squares.
func (b Set) Count() int { return bits.OnesCount64(uint64(b)) }

// Pop takes the lowest square out of a set that is not empty, and returns it.
func (b *Set) Pop() core.Square {
	first := b.First()
	*b &= *b - 1
	return first
}

// Last returns the highest square of a set that is not empty.
func (b Set) Last() core.Square { return core.Square(bits.Len64(uint64(b)) - 1) }

// Rest returns the set without its lowest square.
func (b Set) Rest() Set { return b & (b - 1) }

// Single reports whether the set has exactly one square.
func (b Set) Single() bool { return b != 0 && b.Rest() == 0 }

// Shift moves every square up by a number of squares, or down if it is negative.
// Squares that would leave the board wrap round, so the caller masks them first.
func (b Set) Shift(by int) Set { return Set(bits.RotateLeft64(uint64(b), by)) }

// OneColor reports whether the squares are all dark or all light.
func (b Set) OneColor() bool { return b&Dark == 0 || b&^Dark == 0 }

// Nearest returns the square closest to from, of a set that lies along one ray from it.
func (b Set) Nearest(from core.Square) core.Square {
	if b.First() > from {
		return b.First()
	}
	return b.Last()
}

// Squares lists the set, lowest first.
func (b Set) Squares() []core.Square {
	var squares []core.Square
	for ; b != 0; b = b.Rest() {
		squares = append(squares, b.First())
	}
	return squares
}
