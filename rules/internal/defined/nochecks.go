package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// noChecks forbids giving check.
func noChecks() rule {
	return whenSet("checking", false, func(v *variant) {
		v.doubt(func(w *review) {
			if !v.kinds.Has(definition.King) {
				w.idle("checking", "a king")
			}
		})
		v.forbid((*Position).givesCheck, func(*Position, core.Action) core.Refusal {
			return core.Refuse(core.CheckForbidden, say.CheckForbidden, v.Name)
		})
		v.tell(aboutDuties, func(l *lesson) { l.sayIf(v.kinds.Has(definition.King), "No move may give check.") })
	})
}
