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

func TestLockedPawnsServeGamesWithOtherAims(t *testing.T) {
	const wall, lowWall = "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3", "4k3/8/8/8/1p1p1p1p/1P1P1P1P/8/4K3"
	for _, row := range []struct {
		name, game, board string
		white, black      rules.Winnability
	}{
		{"no check crosses the wall", "threecheck", wall, rules.Unwinnable, rules.Unwinnable},
		{"a bishop beyond it gives checks", "threecheck", "1B2k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3", rules.Winnable, rules.Unwinnable},
		{"no king reaches the hill", "kingofthehill", wall, rules.Unwinnable, rules.Unwinnable},
		{"one king does", "kingofthehill", lowWall, rules.Unwinnable, rules.Winnable},
		{"nothing can be captured", "crazyhouse", wall + "[]", rules.Unwinnable, rules.Unwinnable},
		{"a piece in hand crosses the wall", "crazyhouse", wall + "[Q]", rules.Winnable, rules.Winnable},
		{"a wall of any pieces", "nocastle", wall, rules.Unwinnable, rules.Unwinnable},
	} {
		t.Run(row.name, func(t *testing.T) { canWin(row.white, row.black)(t, newGame(t, row.game, row.board+" w - - 0 1", "")) })
	}
}
