package football

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// Resolve implements core.Position. Twelve pieces have too few moves to need a shortcut.
func (*Position) Resolve(*core.Intent) (core.Action, bool) { return 0, false }

// Matches implements core.Position.
func (p *Position) Matches(in *core.Intent, buf []core.Action) []core.Action {
	form := p.formOf(in)
	return slices.DeleteFunc(p.Moves(buf), func(a core.Action) bool {
		return in.Promotion != core.NoRole || !fits(in, form, a)
	})
}

// formOf returns an intent's form. UCI writes a kick as it does a move, so there the phase decides.
func (p *Position) formOf(in *core.Intent) core.Form {
	if in.Form == core.FormMove && in.Mover() == core.NoRole && p.phase.kicks() {
		return core.FormKick
	}
	return in.Form
}

func fits(in *core.Intent, form core.Form, a core.Action) bool {
	return form == core.FormOf(a) && (form == core.FormPass || in.Fits(a)) &&
		(form != core.FormCompound || in.Second == landingOn(a.Second().To()))
}

// landingOn returns the second leg of a tackle, which is a square alone.
func landingOn(s core.Square) core.Leg { return core.Leg{File: core.Any, Rank: core.Any, To: s} }

// Facts implements core.Position: a side has one piece of each role, and there are no captures or checks.
func (*Position) Facts(core.Action, []core.Action, core.Position) core.Facts { return core.Facts{} }
