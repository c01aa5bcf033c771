package rules_test

import (
	"errors"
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

func TestOnlyAResultAtStakeWaitsForALongSearch(t *testing.T) {
	const army, chariot = "rnbakabnr/9/1c5c1/p1p3p1p/9/9/9/9/9/3K5 b - - 0 1", "2baka3/9/4b4/r8/9/9/9/9/9/3K5 b - - 0 1"
	busy := errors.New("busy")
	ctx := rules.WithLongSearch(t.Context(), func() (int, error) { return 0, busy })
	for _, row := range []struct {
		name, position string
		event          rules.Event
		err            error
		outcome        rules.Outcome
	}{
		{"an army could be stalemated, so its flag fall waits", army, rules.EventTimeout, busy, rules.Ongoing},
		{"its resignation loses whatever is found", army, rules.EventResignation, nil, rules.WhiteWins},
		{"a chariot's flag fall is drawn at once", chariot, rules.EventTimeout, nil, rules.Draw},
	} {
		t.Run(row.name, func(t *testing.T) {
			g := newGame(t, "xiangqi", row.position, "")
			if err := g.EndContext(ctx, row.event, rules.Black); !errors.Is(err, row.err) {
				t.Errorf("got %v, want %v", err, row.err)
			}
			equal(t, "outcome", g.Status().Outcome, row.outcome)
		})
	}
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
