package rules_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/arbiter/arbiter/rules"
)

func load(t *testing.T, base *rules.Catalog, text string) *rules.Catalog {
	t.Helper()
	catalog, err := base.Load("games.ini", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func TestGamesWithAnEngineComeFirst(t *testing.T) {
	const shuffledForms = 5 // which are younger, and come last
	for i, v := range rules.Variants() {
		equal(t, v.ID()+" has a definition", v.Info().Definition != "", i >= withEngines && i < len(rules.Variants())-shuffledForms)
		equal(t, "the game named "+v.Name(), lookup(t, v.Name()).ID(), v.ID())
	}
}

func TestLoadingLeavesTheFirstCatalogAsItWas(t *testing.T) {
	first := load(t, nil, "[one:chess]\ncastling = false\n")
	second := load(t, first, "[two:one]\n[three:nobody]\n")
	builtIn := len(rules.Variants())
	equal(t, "games", []int{len(first.Variants()), len(second.Variants())}, []int{builtIn + 1, builtIn + 2})
	equal(t, "refusals", []int{len(first.Refused()), len(second.Refused())}, []int{0, 1})
	for name, catalog := range map[string]*rules.Catalog{"one": nil, "two": first} {
		if _, err := catalog.Lookup(name); !errors.Is(err, rules.ErrUnknownVariant) {
			t.Errorf("%s: error = %v, want an unknown variant", name, err)
		}
	}
	equal(t, "refusals of a second try", load(t, first, "[two:chess]\n").Refused(), nil)
}

func TestARefusedIDIsUnknownWithItsReason(t *testing.T) {
	catalog := load(t, nil, "[good:chess]\n[odd-one:chess]\nblastOnCapture = true\n")
	_, err := catalog.Lookup("Odd One")
	if !errors.Is(err, rules.ErrUnknownVariant) || !strings.Contains(err.Error(), "games.ini:3") || !strings.Contains(err.Error(), "blastOnCapture") {
		t.Errorf("error = %v, want an unknown variant with the file, line and key", err)
	}
}

func TestNoNameChangesItsMeaning(t *testing.T) {
	for _, id := range []string{"standard", "zh", "Three_Check", "soccer", "Shogi"} {
		catalog := load(t, nil, "[good:chess]\n["+id+":chess]\n")
		found, _ := catalog.Lookup(id)
		if refused := catalog.Refused(); found != lookup(t, id) || len(refused) != 1 || !strings.Contains(refused[0].Err.Error(), "taken") {
			t.Errorf("%s names %s, with the refusals %v", id, found.ID(), refused)
		}
	}
}

func TestATitleThatIsTakenStillLeadsToItsGame(t *testing.T) {
	catalog := load(t, nil, "[mine:chess]\ntitle = Atomic\n")
	for name, id := range map[string]string{"Atomic": "atomic", "Atomic (mine)": "mine"} {
		if v, err := catalog.Lookup(name); err != nil || v.ID() != id || v.Name() != name {
			t.Errorf("%s: got %v, %v, want %s", name, v, err, id)
		}
	}
}

func TestAFileThatGivesNoGameIsAnError(t *testing.T) {
	var catalog *rules.Catalog
	for _, row := range []struct{ name, text, cause string }{
		{"it is empty", "# nothing\n", "games.ini gives no game"},
		{"all of it is refused", "[a:nobody]\n", "games.ini:1"},
	} {
		if _, err := catalog.Load("games.ini", strings.NewReader(row.text)); err == nil || !strings.Contains(err.Error(), row.cause) {
			t.Errorf("%s: error = %v, want one that says %q", row.name, err, row.cause)
		}
	}
	broken := errors.New("broken disk")
	if _, err := catalog.Load("games.ini", iotest.ErrReader(broken)); !errors.Is(err, broken) {
		t.Errorf("error = %v, want the reader's", err)
	}
}

func TestAListOfAnyLengthIsWholeAndSorted(t *testing.T) {
	catalog := load(t, nil, `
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
	equal(t, "error", err, nil)
	moves := g.LegalUCI()
	if len(moves) < 4096 || !slices.IsSorted(moves) || !slices.Equal(moves, uciList(g.LegalMoves())) || g.Perft(1) != uint64(len(moves)) {
		t.Errorf("%d moves, of which perft counts %d; sorted: %t", len(moves), g.Perft(1), slices.IsSorted(moves))
	}
	if g.Perft(2) < uint64(len(moves)) {
		t.Errorf("perft 2 = %d, want at least a reply to each of %d moves", g.Perft(2), len(moves))
	}
}

func TestACopyOfAVariantEqualsIt(t *testing.T) {
	v := lookup(t, "shogi")
	if copied := *v; copied != *v || copied == *lookup(t, "xiangqi") {
		t.Error("a variant does not compare as its game")
	}
}
