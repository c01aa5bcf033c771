package notation

import (
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
)

func TestEndingsOfMovesAreReadOnlyInGamesThatHaveThem(t *testing.T) {
	plain := core.Variant{Size: core.Size{Files: 8, Ranks: 8}, Unlettered: core.Pawn}
	gates, duck, shogi := plain, plain, plain
	gates.HasGates, duck.HasDuck = true, true
	shogi.Pieces[core.Pawn.Promote()].Name = "tokin"
	turning := shogi
	turning.TurnsOver = true

	square := func(name string) core.Square { s, _ := plain.ParseSquare(name); return s }
	to := func(role core.Role, name string) core.Leg {
		return core.Leg{Role: role, File: core.Any, Rank: core.Any, To: square(name)}
	}
	between := func(from, to string) core.Leg {
		return core.Leg{File: int8(square(from).File()), Rank: int8(square(from).Rank()), To: square(to)}
	}
	for _, c := range []struct {
		text       string
		has, lacks *core.Variant
		want       core.Intent
	}{
		{"O-O/Qe1+", &gates, &plain, core.Intent{Leg: to(0, "a1"), Form: core.FormShortCastle, Promotion: core.Queen, Second: to(0, "e1"), Places: true}},
		{"O-O/Q", &gates, &plain, core.Intent{Leg: to(0, "a1"), Form: core.FormShortCastle, Promotion: core.Queen}},
		{"e4,d5", &duck, &plain, core.Intent{Leg: to(0, "e4"), Second: to(0, "d5"), Places: true}},
		{"B7B8Q, B8B7", &duck, &plain, core.Intent{Leg: between("b7", "b8"), Promotion: core.Queen, Second: between("b8", "b7"), Places: true}},
		{"c2d3-", &turning, &shogi, core.Intent{Leg: between("c2", "d3"), Promotion: core.Demoted}},
		{"+p@c3", &turning, &shogi, core.Intent{Leg: to(core.Pawn.Promote(), "c3"), Form: core.FormDrop}},
	} {
		var in core.Intent
		if err := GrammarOf(c.has).Parse(c.text, &in); err != nil || in != c.want {
			t.Errorf("%s is %+v, %v, want %+v", c.text, in, err, c.want)
		}
		if GrammarOf(c.lacks).Parse(c.text, &in) == nil {
			t.Errorf("%s is read in a game without such moves", c.text)
		}
	}
}
