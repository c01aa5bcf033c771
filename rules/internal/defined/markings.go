package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
)

// markBoard notes what xiangqi draws on its board, where the game is true to it: the river, and a cross in each palace.
// A game whose pieces move along diagonal lines has those alone.
func (v *variant) markBoard() {
	v.HasRiver = v.hasRiver()
	if v.Template != core.XiangqiTemplate || !v.kinds.Has(definition.King) || v.Diagonals != nil {
		return
	}
	for _, c := range colors {
		region := v.piece(definition.King, c).region.And(v.board)
		if !v.isPalace(region, c) {
			continue
		}
		for _, square := range region.Squares() {
			if (square.File() == v.Files/2) == (square.Rank() == v.rankOf(c, 1)) {
				v.Diagonals = append(v.Diagonals, square)
			}
		}
	}
}
