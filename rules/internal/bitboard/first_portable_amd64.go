//go:build !amd64.v3

package bitboard

import "github.com/arbiter/arbiter/rules/internal/core"

// First returns the lowest square of a set that is not empty.
//
// bits.TrailingZeros64 would do, but below GOAMD64=v3 Go compiles it to an instruction
// that AMD processors run slowly, which costs perft about 4% of its CPU time on an EPYC, under PGO.
func (b Set) First() core.Square { return lowestSquares[b.Slot()] }

// Slot returns a number below 64 that stands for First, and is quicker to find.
func (b Set) Slot() uint { return uint((b ^ (b - 1)) * deBruijn >> 58) }

// deBruijn, multiplied by each run of low bits, gives a different top six.
const deBruijn = 0x03f79d71b4cb0a89

var lowestSquares = func() (squares [64]core.Square) {
	for square := range core.Square(len(squares)) {
		squares[Of(square).Slot()] = square
	}
	return squares
}()
