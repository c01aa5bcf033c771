package winnable

import (
	"math/bits"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// guide says which positions to try first.
type guide interface {
	// enter names the position whose moves are rated next.
	enter(p core.Position)
	// rate places the position that a move leads to, some plies from the first.
	rate(next core.Position, a core.Action, ply int) priorities
}

func newGuide(q Question) guide {
	if q.Variant.UnderLaws {
		return &chessGuide{winner: q.Winner}
	}
	return &plainGuide{winner: q.Winner, buf: make([]core.Action, 0, core.MaxMoves)}
}

// tally counts how often each kind of position has been met, so that rare kinds can go first.
// Kinds that share a counter only blur the order.
type tally [1 << 16]uint16

// meet counts one more of a kind, and returns the logarithm of how many came before.
func (t *tally) meet(kind uint64) int {
	count := &t[mix(kind, 0)>>48]
	before := *count
	*count = max(before, before+1)
	return bits.Len16(before)
}

// mix folds a number into a hash, the same way in every process.
func mix(hash, n uint64) uint64 {
	high, low := bits.Mul64(hash^0x9e3779b97f4a7c15, n^0xd1b54a32d192ed03)
	return high ^ low
}

// plainGuide knows nothing of a game. It favors leaving the loser few moves, and trying what has not been tried.
type plainGuide struct {
	winner  core.Color
	buf     []core.Action
	seen    tally
	freedom int
}

func (g *plainGuide) enter(p core.Position) { g.freedom = len(p.Moves(g.buf)) }

func (g *plainGuide) rate(next core.Position, a core.Action, ply int) priorities {
	freedom := g.freedom
	if next.Turn() != g.winner {
		freedom = len(next.Moves(g.buf))
	}
	rarity := g.seen.meet(mix(uint64(a), uint64(freedom)))
	return priorities{freedom + ply/4, 4*rarity + freedom, ply}
}
