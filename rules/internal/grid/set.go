package grid

import (
	"math/bits"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// Set is a set of squares. It is a struct, not an array, so that the compiler keeps it in registers.
type Set struct{ low, high uint64 }

// Everywhere returns the set that leaves no square out.
func Everywhere() Set { return Set{^uint64(0), ^uint64(0)} }

// Of returns the set of one square.
func Of(s Square) Set { return Set{1 << s, 1 << (s - 64)} }

// Board returns the squares of a board of some size.
func Board(size core.Size) Set {
	var board Set
	for file := range size.Files {
		board = board.Or(files[file])
	}
	for rank := size.Ranks; rank < Ranks; rank++ {
		board = board.Minus(ranks[rank])
	}
	return board
}

var files, ranks = func() (files [Files]Set, ranks [Ranks]Set) {
	for s := range Square(Files * Ranks) {
		files[s.File()], ranks[s.Rank()] = files[s.File()].With(s), ranks[s.Rank()].With(s)
	}
	return files, ranks
}()

// File returns the squares of a file, counted from 0.
func File(file int) Set { return files[file] }

// Rank returns the squares of a rank, counted from 0.
func Rank(rank int) Set { return ranks[rank] }

// Rectangle returns the squares of the rectangle that has two squares at opposite corners.
func Rectangle(a, b Square) Set {
	var across, along Set
	for _, file := range files[min(a.File(), b.File()) : max(a.File(), b.File())+1] {
		across = across.Or(file)
	}
	for _, rank := range ranks[min(a.Rank(), b.Rank()) : max(a.Rank(), b.Rank())+1] {
		along = along.Or(rank)
	}
	return across.And(along)
}

// And returns the squares that are in both sets.
func (a Set) And(b Set) Set { return Set{a.low & b.low, a.high & b.high} }

// Or returns the squares that are in either set.
func (a Set) Or(b Set) Set { return Set{a.low | b.low, a.high | b.high} }

// Minus returns the squares that are not in the other set.
func (a Set) Minus(b Set) Set { return Set{a.low &^ b.low, a.high &^ b.high} }

// With returns the set with a square added.
func (a Set) With(s Square) Set { return a.Or(Of(s)) }

// Without returns the set with a square taken out.
func (a Set) Without(s Square) Set { return a.Minus(Of(s)) }

// Has reports whether the square is in the set.
func (a Set) Has(s Square) bool { return (a.low>>s|a.high>>(s-64))&1 != 0 }

// Any reports whether the set holds a square.
func (a Set) Any() bool { return a.low|a.high != 0 }

// Meets reports whether the sets have a square in common.
func (a Set) Meets(b Set) bool { return a.low&b.low|a.high&b.high != 0 }

// Count returns how many squares the set holds.
func (a Set) Count() int { return bits.OnesCount64(a.low) + bits.OnesCount64(a.high) }

// First returns the lowest square of a set that is not empty.
func (a Set) First() Square {
	if a.low != 0 {
		return Square(bits.TrailingZeros64(a.low))
	}
	return Square(64 + bits.TrailingZeros64(a.high))
}

// Last returns the highest square of a set that is not empty.
func (a Set) Last() Square {
	if a.high != 0 {
		return Square(63 + bits.Len64(a.high))
	}
	return Square(bits.Len64(a.low) - 1)
}

// Rest returns the set without its lowest square.
func (a Set) Rest() Set { return a.And(a.less1()) }

// less1 subtracts one from the set as a number, which flips its bits up to the lowest square.
func (a Set) less1() Set {
	low, borrow := bits.Sub64(a.low, 1, 0)
	return Set{low, a.high - borrow}
}

// All yields the squares from the lowest.
func (a Set) All(yield func(Square) bool) {
	for ; a.Any(); a = a.Rest() {
		if !yield(a.First()) {
			return
		}
	}
}

// Squares returns the squares as core's.
func (a Set) Squares() []core.Square {
	var squares []core.Square
	for s := range a.All {
		squares = append(squares, s.Core())
	}
	return squares
}

// AppendToward appends an action made with destination 0 once for each square, as its destination.
func (a Set) AppendToward(moves []core.Action, leaving core.Action) []core.Action {
	for word := a.low; word != 0; word &= word - 1 {
		moves = append(moves, leaving.Toward(toCore[bits.TrailingZeros64(word)]))
	}
	for word := a.high; word != 0; word &= word - 1 {
		moves = append(moves, leaving.Toward(toCore[64+bits.TrailingZeros64(word)]))
	}
	return moves
}
