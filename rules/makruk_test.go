package rules_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func counts(limit, plies int) Check {
	return func(t *testing.T, g *rules.Game) {
		t.Helper()
		Equal(t, "count", g.Status().Count, rules.Count{Limit: limit, Plies: plies})
		position, moves := g.Resume()
		resumed := NewGame(t, g.Variant().ID(), position, "")
		Push(t, resumed, moves...)
		Equal(t, "resumed count", resumed.Status().Count, g.Status().Count)
	}
}

func TestMakruk(t *testing.T) {
	const late = "2K5/8/8/8/8/8/6k1/R7 w - 32 31 73"
	RunRules(t, "makruk", []Rule{
		{"nothing is counted at the start", "", "e4", counts(0, 0)},
		{"count goes on from a capture", "1r4R1/8/8/4K3/8/8/8/7k w - - 0 60", "Rxb8 Kg1", counts(32, 7)},
		{"count may start on a quiet move", "7R/8/8/4K3/8/8/8/6k1 w - - 0 60", "Kd5 Kf1", counts(32, 7)},
		{"limit itself is no draw", late, "Ra8", All(counts(32, 32), Claims(), RefusesEvent(rules.EventDrawClaim, rules.ReasonNoClaim))},
		{"past it a draw is claimed", late, "Ra8 Kf3", All(Ends(rules.Ongoing, ""), Claims(rules.Counting), EndsBy(rules.EventDrawClaim, rules.Black, rules.Draw, rules.Counting))},
		{"mate comes before the claim", "k7/8/1K6/8/8/8/8/7R w - 32 32 73", "Rh8", All(Ends(rules.WhiteWins, rules.Checkmate), Claims())},
	})
	RunFaults(t, "makruk", []Fault{
		{"a limit past the limit", "k7/8/8/8/8/8/8/1R5K w - 1000001 0 1", "limit of the count"},
		{"a count that is no number", "k7/8/8/8/8/8/8/1R5K w - 32 x 1", "halfmove clock"},
		{"a field too many", "k7/8/8/8/8/8/8/1R5K w - - 32 0 1", "last field"},
	})
}

func TestResumeKeepsTheClockThatACountHides(t *testing.T) {
	v := ChildOf(t, "cambodian", "nMoveRule = 3")
	for name, position := range map[string]string{
		"a right is lost while the count runs": "4k3/8/8/8/8/8/8/R2KM3 w DE 126 10 9",
		"the count starts on the way":          "4k3/8/8/8/8/8/8/R2KM3 w DE - 0 9",
	} {
		position, moves := GameOf(t, v, position, "Ra2 Ke7 Kd2 Ke6 Ra3 Ke7").Resume()
		Equal(t, name, GameOf(t, v, position, strings.Join(moves, " ")).Status().Termination, rules.MoveLimit)
	}
}

func TestBareKingsDrawWhereverPiecesAreCountedOrPlaced(t *testing.T) {
	for _, id := range []string{"makruk", "makpong", "cambodian", "asean", "sittuyin", "dragon", "placement"} {
		RunRules(t, id, []Rule{{id, "k7/8/8/8/8/8/8/7K w - - 0 1", "", Ends(rules.Draw, rules.InsufficientMaterial)}})
	}
}
