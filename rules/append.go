package rules

import (
	"strconv"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// AppendMoveLabel appends [Game.MoveLabel], without allocating.
func (g *Game) AppendMoveLabel(dst []byte) []byte {
	number, dots := g.now().MoveNumber(), "."
	if number == 0 {
		number = g.plies + 1
	} else if g.now().Turn() == core.Black {
		dots = "..."
	}
	return append(strconv.AppendInt(dst, int64(number), 10), dots...)
}

// AppendLastSAN appends the SAN of [Game.LastMove], if there is one, without allocating.
func (g *Game) AppendLastSAN(dst []byte) []byte {
	if g.plies == 0 {
		return dst
	}
	return g.line[g.plies-1].AppendSAN(dst, g.now().action, g.moves[:0], g.now().Position)
}
