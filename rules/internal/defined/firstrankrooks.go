package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// firstRankRooks has rooks dropped on their side's first rank only, as in sittuyin.
func firstRankRooks() rule {
	return whenSet("sittuyinRookDrop", true, func(v *variant) {
		v.doubt(func(w *review) {
			w.needs("a rook and pieceDrops", v.kinds.Has(definition.Rook) && settingsOf[*drops](v).on, "sittuyinRookDrop")
		})
		rook := v.role(definition.Rook)
		if rook == core.NoRole || !settingsOf[*drops](v).on {
			return
		}
		v.forbidDrop(func(p *Position, a core.Action) bool {
			return a.Role().Demote() == rook && !grid.Rank(v.rankOf(p.turn, 0)).Has(destination(a))
		}, func(_ *Position, a core.Action) core.Refusal {
			return core.Refuse(core.SquareForbidden, say.FirstRankDrop, v.RoleName(rook)).At(a.To())
		})
		v.tell(aboutHands, func(l *lesson) { l.say("The %s is dropped only on its side's first rank.", v.RoleName(rook)) })
	})
}
