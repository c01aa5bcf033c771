package rules

import "github.com/arbiter/arbiter/rules/internal/core"

// Perft counts the sequences of depth moves that can be played from the current
// position, which is how move generators are tested and timed. It ignores draws
// and stops at a variant's own ending. A depth below one counts the position itself.
func (g *Game) Perft(depth int) uint64 {
	if depth < 1 {
		return 1
	}
	g.reserve(g.Plies() + depth)
	return perft(g.positions[g.Plies():], make([][]core.Action, depth))
}

// perft counts from positions[0], with one more position and one list for each ply to go.
func perft(positions []core.Position, lists [][]core.Action) uint64 {
	p, next := positions[0], positions[1]
	moves := p.Moves(lists[0])
	lists[0] = moves
	if len(lists) == 1 {
		return uint64(len(moves))
	}
	var count uint64
	for _, a := range moves {
		p.Play(a, next)
		count += perft(positions[1:], lists[1:])
	}
	return count
}
