package rules_test

import (
	"slices"
	"strings"
	"testing"

	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestAListOfAnyLengthIsWholeAndSorted(t *testing.T) {
	catalog := Load(t, nil, `
[crowd]
maxFile = l
maxRank = 10
customPiece1 = a:QNCZ
wazir = b
fers = c
knight = d
rook = e
bishop = f
queen = g
promotionPawnTypes = a
promotionPieceTypes = bcdefg
promotionRegionWhite = *1 *2 *3 *4 *5 *6 *7 *8 *9 *10
startFen = 11b/AAAAAAAAAAAA/12/12/AAAAAAAAAAAA/12/12/AAAAAAAAAAAA/12/12 w - - 0 1
`)
	v, _ := catalog.Lookup("crowd")
	g, err := v.NewGame("")
	Equal(t, "error", err, nil)
	moves := g.LegalUCI()
	if len(moves) < 4096 || !slices.IsSorted(moves) || !slices.Equal(moves, UCIList(g.LegalMoves())) || g.Perft(1) != uint64(len(moves)) {
		t.Errorf("%d moves, of which perft counts %d; sorted: %t", len(moves), g.Perft(1), slices.IsSorted(moves))
	}
	if g.Perft(2) < uint64(len(moves)) {
		t.Errorf("perft 2 = %d, want at least a reply to each of %d moves", g.Perft(2), len(moves))
	}
}

func TestMovesFromASquareOffTheBoard(t *testing.T) {
	if _, err := NewGame(t, "dragonfly", "", "").LegalMovesFrom("h1"); err == nil || !strings.Contains(err.Error(), "a1 to g7") {
		t.Errorf("error = %v, want one that gives the board's extent", err)
	}
}

func TestListingAllocatesOnceForAllMoves(t *testing.T) {
	for _, row := range []struct{ name, variant, position string }{
		{"no move checks", "standard", kiwipete},
		{"a check could be mate", "standard", "4k3/8/8/8/8/8/8/Q3K3 w - -"},
		{"any move could end the game", "kingofthehill", kiwipete},
		{"and only a list of replies tells", "racingkings", ""},
	} {
		g := NewGame(t, row.variant, row.position, "")
		if count := testing.AllocsPerRun(10, func() { g.LegalMoves() }); count > 3 {
			t.Errorf("%s: %v allocations, want at most 3", row.name, count)
		}
	}
}
