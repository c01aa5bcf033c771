package rules_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/ruletest"
)

// The words of ruletest, as this package's tables spell them.
type (
	rule  = ruletest.Rule
	fault = ruletest.Fault
	check = ruletest.Check
)

var (
	all          = ruletest.All
	checkedFrom  = ruletest.CheckedFrom
	claims       = ruletest.Claims
	ends         = ruletest.Ends
	endsBy       = ruletest.EndsBy
	goesOn       = ruletest.GoesOn
	isDead       = ruletest.IsDead
	lookup       = ruletest.Lookup
	movesFrom    = ruletest.MovesFrom
	newGame      = ruletest.NewGame
	occurred     = ruletest.Occurred
	offers       = ruletest.Offers
	plays        = ruletest.Plays
	push         = ruletest.Push
	refuses      = ruletest.Refuses
	refusesEvent = ruletest.RefusesEvent
	rejection    = ruletest.Rejection
	resumes      = ruletest.Resumes
	says         = ruletest.Says
	stands       = ruletest.Stands
	testFaults   = ruletest.RunFaults
	testRules    = ruletest.RunRules
	uciList      = ruletest.UCIList
	wasKind      = ruletest.WasKind
	whiteCanWin  = ruletest.WhiteCanWin
)

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	ruletest.Equal(t, what, got, want)
}

// pitch is a board of football, with White's queen on e6 facing Black's on e9.
const pitch = "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[]"

func load(t *testing.T, base *rules.Catalog, text string) *rules.Catalog {
	t.Helper()
	catalog, err := base.Load("games.ini", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

// childOf defines a game by its parent and some keys.
func childOf(t *testing.T, parent, keys string) *rules.Variant {
	t.Helper()
	child, err := load(t, nil, "[child:"+parent+"]\n"+keys).Lookup("child")
	if err != nil {
		t.Fatal(err)
	}
	return child
}

func gameOf(t *testing.T, v *rules.Variant, position, history string) *rules.Game {
	t.Helper()
	g, err := v.NewGame(position)
	if err != nil {
		t.Fatal(err)
	}
	push(t, g, strings.Fields(history)...)
	return g
}
