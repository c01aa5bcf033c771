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
	switch a.Kind() {
	case core.Pass:
		return form == core.FormPass
	case core.Drop:
		return form == core.FormDrop && in.Fits(a)
	case core.Kick, core.Goal:
		return form == core.FormKick && in.Fits(a)
	case core.Tackle:
		return form == core.FormCompound && in.Fits(a) && in.Second == landingOn(a.Second().To())
	}
	return form == core.FormMove && in.Fits(a)
}

// landingOn returns the second leg of a tackle, which is a square alone.
func landingOn(s core.Square) core.Leg { return core.Leg{File: core.Any, Rank: core.Any, To: s} }

// AppendSAN implements core.Position. A side has one piece of each role, so the letter is enough.
func (*Position) AppendSAN(dst []byte, a core.Action, _ []core.Action, _ core.Position) []byte {
	if a.Kind() == core.Pass {
		return append(dst, "--"...)
	}
	marks := [...]string{core.Drop: "@", core.Tackle: "x", core.Kick: ">", core.Goal: ">"}
	dst = append(append(dst, a.Role().Letter()), marks[a.Kind()]...)
	dst = a.To().Append(dst)
	if a.Kind() == core.Tackle {
		dst = a.Second().To().Append(append(dst, '/'))
	}
	return dst
}
