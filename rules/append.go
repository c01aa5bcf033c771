package rules

import (
	"strconv"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// AppendMoveLabel appends [Game.MoveLabel], without allocating.
//
// Deprecated: It serves package audit. Use [Game.MoveLabel].
func (g *Game) AppendMoveLabel(dst []byte) []byte {
	now := g.now()
	number := now.MoveNumber()
	black := number != 0 && now.Turn() == core.Black
	if number == 0 {
		number = g.plies + 1
	}
	if dst = strconv.AppendInt(dst, int64(number), 10); black {
		return append(dst, "..."...)
	}
	return append(dst, '.')
}

// AppendLastSAN appends the SAN of [Game.LastMove], if there is one, without allocating.
//
// Deprecated: It serves package audit. Use [Game.LastMove].
func (g *Game) AppendLastSAN(dst []byte) []byte {
	if g.plies == 0 {
		return dst
	}
	now := g.now()
	return g.variant.san.Append(dst, now.Previous, &g.line[g.plies-1].Moment, now.Position, g.moves[:0])
}
