package rules_test

import (
	"testing"

	"github.com/arbiter/arbiter/rules"
)

func TestAStoredGamePassesADrawByMaterialAndALiveOneStops(t *testing.T) {
	g := newGame(t, "capablanca", "k9/10/10/10/10/10/1r8/KN8 w - - 0 1", "")
	push(t, g, "Kxb2", "Kb8")
	ends(rules.Draw, rules.InsufficientMaterial)(t, g)
	equal(t, "late", g.Status().Late, true)
	if _, err := g.Submit(rules.White, "Nc3"); err == nil {
		t.Error("a new move is accepted")
	}
}

func TestNoSearchProvesASideUnableWhereRepetitionWins(t *testing.T) {
	g := newGame(t, "minishogi", "4k/5/5/5/K4[] w - - 0 1", "")
	canWin(rules.Undetermined, rules.Undetermined)(t, g)
}
