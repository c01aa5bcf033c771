package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// mustCapture is the duty to capture.
type mustCapture struct{ on bool }

func (r *mustCapture) Keys() []definition.Key {
	return []definition.Key{definition.One("mustCapture", definition.ReadBool, &r.on)}
}

func (r *mustCapture) install(v *variant) {
	if !r.on {
		return
	}
	v.amend(func(p *Position, moves []core.Action) []core.Action { return core.Prefer(moves, p.isCapture) }, r.explain)
	v.tell(aboutDuties, func(l *lesson) { l.say("A player who can capture must, and may choose among the captures.") })
}

func (*mustCapture) explain(p *Position, a core.Action) core.Refusal {
	if p.isCapture(a) {
		return core.Refusal{}
	}
	captures := p.generate(nil)
	if !slices.ContainsFunc(captures, p.isCapture) {
		return core.Refusal{}
	}
	return core.Refuse(core.CaptureRequired, say.MustCapture, captures).Offering(captures)
}
