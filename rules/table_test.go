package rules_test

import (
	"testing"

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
