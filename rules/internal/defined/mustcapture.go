package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// mustCapture is the duty to capture.
func mustCapture() rule {
	return whenSet("mustCapture", true, func(v *variant) {
		v.amend(func(p *Position, moves []core.Action) []core.Action { return core.Prefer(moves, p.isCapture) }, (*Position).explainDutyToCapture)
		v.vouch()
		v.tell(aboutDuties, func(l *lesson) { l.say("A player who can capture must, and may choose among the captures.") })
	})
}

func (p *Position) explainDutyToCapture(a core.Action) core.Refusal {
	if p.isCapture(a) {
		return core.Refusal{}
	}
	captures := p.generate(nil)
	if !slices.ContainsFunc(captures, p.isCapture) {
		return core.Refusal{}
	}
	return core.Refuse(core.CaptureRequired, say.MustCapture, captures).Offering(captures)
}
