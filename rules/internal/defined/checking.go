package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// checking forbids giving check, where it is turned off.
type checking struct{ allowed bool }

func newChecking() *checking { return &checking{allowed: true} }

func (r *checking) Keys() []definition.Key {
	return []definition.Key{definition.One("checking", definition.ReadBool, &r.allowed)}
}

func (r *checking) install(v *variant) {
	if r.allowed {
		return
	}
	v.forbid((*Position).givesCheck, func(*Position, core.Action) core.Refusal {
		return core.Refuse(core.CheckForbidden, say.CheckForbidden, v.Name)
	})
	v.tell(aboutDuties, func(l *lesson) { l.sayIf(v.kinds.Has(definition.King), "No move may give check.") })
}
