package core

import (
	"slices"
	"strconv"
	"strings"
)

// The largest board that a Square can address.
const (
	MaxFiles = 8
	MaxRanks = 11
)

// Square is rank*8 + file on every board, so that a name means one number in all games.
type Square uint8

// NoSquare stands for the absence of a square.
const NoSquare Square = 255

var squareNames = func() (names [256]string) {
	for s := range Square(MaxFiles * MaxRanks) {
		names[s] = string(rune('a'+s.File())) + strconv.Itoa(s.Rank()+1)
	}
	return names
}()

// SquareAt returns the square on a file and rank, both counted from 0.
func SquareAt(file, rank int) Square { return Square(rank*MaxFiles + file) }

// File returns the square's file, from 0.
func (s Square) File() int { return int(s % MaxFiles) }

// Rank returns the square's rank, from 0.
func (s Square) Rank() int { return int(s / MaxFiles) }

// String returns the square's name, or "" for NoSquare.
func (s Square) String() string { return squareNames[s] }

// Append appends the name of a square of the board.
func (s Square) Append(dst []byte) []byte {
	file, rank := 'a'+byte(s%MaxFiles), byte(s/MaxFiles)+1
	if rank >= 10 {
		return append(dst, file, '1', '0'+rank-10)
	}
	return append(dst, file, '0'+rank)
}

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
