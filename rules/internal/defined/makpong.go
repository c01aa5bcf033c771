package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// makpong keeps a king that is in check from running away.
func makpong() rule {
	return whenSet("makpongRule", true, func(v *variant) {
		v.doubt(func(w *review) { w.needs("a king", v.kinds.Has(definition.King), "makpongRule") })
		v.forbid((*Position).flees, func(p *Position, a core.Action) core.Refusal {
			checkers := p.threats(source(a))
			return core.Refuse(core.KingInCheck, say.KingMayNotFlee, p.nameOn(source(a)), p.list(checkers)).At(checkers.Squares()...)
		})
		v.tell(aboutDuties, func(l *lesson) {
			king := v.kindWords(definition.King.Set())
			l.sayIf(king != "", "When in check, the %s may move only to capture a lone attacker.", king)
		})
	})
}

func (p *Position) flees(a core.Action) bool {
	return p.kings.Has(source(a)) && p.threats(source(a)).Without(destination(a)).Any()
}
