package chess

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// moveList is the memory under a list of moves. The generator fills it by index: each step takes the first
// free place and returns the next. With no capacity to check, its loops keep all their values in registers.
type moveList [core.MaxMoves]core.Action

// listIn returns a buffer's memory, or new memory if it has too little.
func listIn(buf []core.Action) *moveList {
	return (*moveList)(slices.Grow(buf[:0], core.MaxMoves)[:core.MaxMoves])
}

func (l *moveList) add(n uint, a core.Action) uint {
	l[n%core.MaxMoves] = a
	return n + 1
}

// addToward adds a move that lacks only its destination, once for each target.
func (l *moveList) addToward(n uint, a core.Action, targets bitboard.Set) uint {
	for ; targets != 0; n++ {
		l[n%core.MaxMoves], targets = a.Toward(targets.First()), targets&(targets-1)
	}
	return n
}

// addEnding adds the move of a table that ends on each target.
func (l *moveList) addEnding(n uint, moves *pawnTable, targets bitboard.Set) uint {
	for ; targets != 0; n++ {
		l[n%core.MaxMoves], targets = moves[targets.Slot()], targets&(targets-1)
	}
	return n
}

// appendToward is addToward for a list that a hook extends.
func appendToward(moves []core.Action, a core.Action, targets bitboard.Set) []core.Action {
	list := (*moveList)(moves[:core.MaxMoves])
	return list[:list.addToward(uint(len(moves)), a, targets)]
}

// Each role has a function of its own, and keeps it under PGO, because in a larger one the inner loop runs out of registers.
// Touching l[0] takes the nil check out of that loop.

//go:noinline
func (l *moveList) addKnightMoves(n uint, pieces, open bitboard.Set) uint {
	_ = l[0]
	for pieces != 0 {
		from := pieces.Pop()
		n = l.addToward(n, core.Leaving(core.Knight, from), bitboard.Knight.From(from)&open)
	}
	return n
}

//go:noinline
func (l *moveList) addBishopMoves(n uint, pieces, open, occupied bitboard.Set) uint {
	_ = l[0]
	for pieces != 0 {
		from := pieces.Pop()
		n = l.addToward(n, core.Leaving(core.Bishop, from), bitboard.Bishop(from, occupied)&open)
	}
	return n
}

//go:noinline
func (l *moveList) addRookMoves(n uint, pieces, open, occupied bitboard.Set) uint {
	_ = l[0]
	for pieces != 0 {
		from := pieces.Pop()
		n = l.addToward(n, core.Leaving(core.Rook, from), bitboard.Rook(from, occupied)&open)
	}
	return n
}

//go:noinline
func (l *moveList) addQueenMoves(n uint, pieces, open, occupied bitboard.Set) uint {
	_ = l[0]
	for pieces != 0 {
		from := pieces.Pop()
		n = l.addToward(n, core.Leaving(core.Queen, from), (bitboard.Bishop(from, occupied)|bitboard.Rook(from, occupied))&open)
	}
	return n
}
