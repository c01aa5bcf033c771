// Package grid has the squares, sets of squares and rays of boards up to 12×10.
//
// Unlike core's, its squares are numbered rank by rank without a gap, so the squares of every ray are in order.
package grid

import "github.com/arbiter/arbiter/rules/internal/core"

// The largest board.
const (
	Files = 12
	Ranks = 10
)

// Limit is above every square of a board, and is the length of a table by square.
const Limit = 128

// Square is rank*Files + file.
type Square uint8

// NoSquare stands for the absence of a square. No set holds it.
const NoSquare Square = 255

var toCore, fromCore = func() (to [256]core.Square, from [256]Square) {
	for i := range 256 {
		to[i], from[i] = core.NoSquare, NoSquare
	}
	for s := range Square(Files * Ranks) {
		to[s] = core.SquareAt(s.File(), s.Rank())
		from[to[s]] = s
	}
	return to, from
}()

// At returns the square on a file and rank, both counted from 0, or NoSquare if they are off the largest board.
func At(file, rank int) Square {
	if uint(file) >= Files || uint(rank) >= Ranks {
		return NoSquare
	}
	return Square(rank*Files + file)
}

// FromCore returns the square that has the same name as one of core's.
func FromCore(s core.Square) Square { return fromCore[s] }

// Core returns the square of core's that has the same name.
func (s Square) Core() core.Square { return toCore[s] }

// File returns the square's file, from 0.
func (s Square) File() int { return int(s % Files) }

// Rank returns the square's rank, from 0.
func (s Square) Rank() int { return int(s / Files) }

// Step returns the square one step away, or NoSquare.
func (s Square) Step(d core.Direction) Square { return At(s.File()+d.Files, s.Rank()+d.Ranks) }

func (s Square) String() string { return s.Core().String() }
