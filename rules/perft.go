package rules

import "github.com/arbiter/arbiter/rules/internal/core"

// Perft counts the sequences of depth moves that can be played from the current
// position, which is how move generators are tested and timed. It ignores draws
// and stops at a variant's own ending. A depth below one counts the position itself.
func (g *Game) Perft(depth int) uint64 {
	if depth < 1 {
		return 1
	}
	g.reserve(g.plies + depth)
	return perft(g.line[g.plies:], depth, make([]core.Action, depth*core.MaxMoves))
}

// perft counts from line[0]. buf has room for a list of moves at each depth.
func perft(line []moment, depth int, buf []core.Action) uint64 {
	p, next := line[0].Position, line[1].Position
	moves, deeper := p.Moves(buf[:0:core.MaxMoves]), buf[core.MaxMoves:]
	if depth == 1 {
		return uint64(len(moves))
	}
	var count uint64
	for _, a := range moves {
		if p.Play(a, next); depth == 2 {
			count += uint64(len(next.Moves(deeper)))
		} else {
			count += perft(line[1:], depth-1, deeper)
		}
	}
	return count
}
