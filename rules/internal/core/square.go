package core

import (
	"slices"
	"strings"
)

// The largest board that a Square can address.
const (
	MaxFiles = 12
	MaxRanks = 11
)

// Square is one number for a name in all games. On the files a to h it is rank*8 + file,
// which is the bit of an 8×8 bitboard. The files from i on repeat those numbers with the top bit set.
type Square uint8

// NoSquare stands for the absence of a square.
const NoSquare Square = 255

var squareNames = func() (names [256]string) {
	for s := range (Size{MaxFiles, MaxRanks}).Squares {
		names[s] = string(s.Append(nil))
	}
	return names
}()

var rankSquares = func() (ranks [MaxRanks][MaxFiles]Square) {
	for s := range (Size{MaxFiles, MaxRanks}).Squares {
		ranks[s.Rank()][s.File()] = s
	}
	return ranks
}()

// SquareAt returns the square on a file and rank, both counted from 0.
func SquareAt(file, rank int) Square { return Square(file&8<<4 | rank<<3 | file&7) }

// File returns the square's file, from 0.
func (s Square) File() int { return int(s>>4&8 | s&7) }

// Rank returns the square's rank, from 0.
func (s Square) Rank() int { return int(s >> 3 & 15) }

// String returns the square's name, or "" for NoSquare.
func (s Square) String() string { return squareNames[s] }

// Append appends the name of a square of the board.
func (s Square) Append(dst []byte) []byte {
	return appendNumber(append(dst, 'a'+byte(s.File())), byte(s.Rank())+1)
}

// appendNumber appends a number below twenty.
func appendNumber(dst []byte, n byte) []byte {
	if n >= 10 {
		return append(dst, '1', '0'+n-10)
	}
	return append(dst, '0'+n)
}

// SquareSet is a set of squares of any board. Its first word is an 8×8 bitboard.
type SquareSet [4]uint64

// Has reports whether the square is in the set.
func (set *SquareSet) Has(s Square) bool { return set[s/64]>>(s%64)&1 != 0 }

// Any reports whether the set has a square.
func (set *SquareSet) Any() bool { return set[0]|set[1]|set[2]|set[3] != 0 }

// Add puts a square in the set.
func (set *SquareSet) Add(s Square) { set[s/64] |= 1 << (s % 64) }

// SquareNames returns the names of the squares, sorted bytewise.
func SquareNames(squares []Square) []string {
	var names []string
	for _, square := range squares {
		names = append(names, square.String())
	}
	slices.Sort(names)
	return names
}

// Size is the extent of a board.
type Size struct{ Files, Ranks int }

// Contains reports whether the square is on the board.
func (b Size) Contains(s Square) bool { return s.File() < b.Files && s.Rank() < b.Ranks }

// LastSquare returns the corner opposite a1.
func (b Size) LastSquare() Square { return SquareAt(b.Files-1, b.Ranks-1) }

// Squares yields every square of the board, rank by rank from a1.
func (b Size) Squares(yield func(Square) bool) {
	for rank := range b.Ranks {
		for file := range b.Files {
			if !yield(SquareAt(file, rank)) {
				return
			}
		}
	}
}

// ParseSquare reads the name of a square of this board, in either letter case.
func (b Size) ParseSquare(name string) (Square, bool) {
	for square := range b.Squares {
		if strings.EqualFold(name, square.String()) {
			return square, true
		}
	}
	return NoSquare, false
}

// Direction is one step across the board.
type Direction struct{ Files, Ranks int }

// The directions of the chess pieces.
var (
	Straights = []Direction{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	Diagonals = []Direction{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}
	Compass   = slices.Concat(Straights, Diagonals)
	Jumps     = []Direction{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
)

// Ray returns the squares met by repeating a direction from a square to the edge of the board.
func (b Size) Ray(from Square, d Direction) []Square {
	var ray []Square
	file, rank := from.File()+d.Files, from.Rank()+d.Ranks
	for file >= 0 && file < b.Files && rank >= 0 && rank < b.Ranks {
		ray = append(ray, SquareAt(file, rank))
		file, rank = file+d.Files, rank+d.Ranks
	}
	return ray
}
