package winnable

import (
	"math/bits"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// guide says which positions to try first. Its weights come from trial on real and composed positions.
//
// Each of its priorities is a guess at how far off a win is, plus a penalty for being like positions
// already met. The penalty moves the search on when a guess promises a win that is not there.
type guide interface {
	// enter names the position whose moves are rated next.
	enter(p core.Position)
	// rate places the position that a move leads to. The game is not over there.
	rate(next core.Position, a core.Action) priorities
}

func newGuide(q Question) guide {
	if q.Variant.UnderLaws {
		return &chessGuide{winner: q.Winner}
	}
	return &plainGuide{game: q.Variant, winner: q.Winner, buf: make([]core.Action, 0, core.MaxMoves)}
}

// tally counts how often each kind of position has been met. Kinds that share a counter only blur the order.
type tally [1 << 16]uint16

// meet counts a move that led to a kind of position, and returns the logarithm of how many like it came before.
func (t *tally) meet(kind uint64, a core.Action, turn core.Color) int {
	count := &t[mix(kind, uint64(a.Role())<<16|uint64(a.To())<<8|uint64(turn))>>48]
	before := *count
	*count = max(before, before+1) // it stays at its most
	return bits.Len16(before)
}

// mix makes one number of two, the same way in every process.
func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd1b54a32d192ed03)
	return (high ^ low) * 0x9e3779b97f4a7c15
}

// distance returns how many steps a king needs between two squares.
func distance(a, b core.Square) int {
	return max(a.File()-b.File(), b.File()-a.File(), a.Rank()-b.Rank(), b.Rank()-a.Rank())
}
