package rules_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestGamesWithAnEngineComeFirst(t *testing.T) {
	const shuffledForms = 5 // which are younger, and come last
	for i, v := range rules.Variants() {
		Equal(t, v.ID()+" has a definition", v.Info().Definition != "", i >= withEngines && i < len(rules.Variants())-shuffledForms)
		Equal(t, "the game named "+v.Name(), Lookup(t, v.Name()).ID(), v.ID())
	}
}

func TestLoadingLeavesTheFirstCatalogAsItWas(t *testing.T) {
	first := Load(t, nil, "[one:chess]\ncastling = false\n")
	second := Load(t, first, "[two:one]\n[three:nobody]\n")
	builtIn := len(rules.Variants())
	Equal(t, "games", []int{len(first.Variants()), len(second.Variants())}, []int{builtIn + 1, builtIn + 2})
	Equal(t, "refusals", []int{len(first.Refused()), len(second.Refused())}, []int{0, 1})
	for name, catalog := range map[string]*rules.Catalog{"one": nil, "two": first} {
		if _, err := catalog.Lookup(name); !errors.Is(err, rules.ErrUnknownVariant) {
			t.Errorf("%s: error = %v, want an unknown variant", name, err)
		}
	}
	Equal(t, "refusals of a second try", Load(t, first, "[two:chess]\n").Refused(), nil)
}

func TestARefusedIDIsUnknownWithItsReason(t *testing.T) {
	catalog := Load(t, nil, "[good:chess]\n[odd-one:chess]\nblastOnCapture = true\n")
	_, err := catalog.Lookup("Odd One")
	if !errors.Is(err, rules.ErrUnknownVariant) || !strings.Contains(err.Error(), "games.ini:3") || !strings.Contains(err.Error(), "blastOnCapture") {
		t.Errorf("error = %v, want an unknown variant with the file, line and key", err)
	}
}

func TestNoNameChangesItsMeaning(t *testing.T) {
	for _, id := range []string{"standard", "zh", "Three_Check", "soccer", "Shogi"} {
		catalog := Load(t, nil, "[good:chess]\n["+id+":chess]\n")
		found, _ := catalog.Lookup(id)
		if refused := catalog.Refused(); found != Lookup(t, id) || len(refused) != 1 || !strings.Contains(refused[0].Err.Error(), "taken") {
			t.Errorf("%s names %s, with the refusals %v", id, found.ID(), refused)
		}
	}
}

func TestATitleThatIsTakenStillLeadsToItsGame(t *testing.T) {
	catalog := Load(t, nil, "[mine:chess]\ntitle = Atomic\n")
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

func TestACopyOfAVariantEqualsIt(t *testing.T) {
	v := Lookup(t, "shogi")
	if copied := *v; copied != *v || copied == *Lookup(t, "xiangqi") {
		t.Error("a variant does not compare as its game")
	}
}

func TestAFileKeepsTheNamesOfYoungerGames(t *testing.T) {
	catalog := Load(t, nil, `
[before:bughouse]
[bughouse:chess]
[after:bughouse]
[Atomic-960:chess]
[antichess960:chess]
[mine:chess]
title = Supply Chess
[yours:chess]
title = Caparandom
`)
	Equal(t, "refusals", catalog.Refused(), nil)
	for name, want := range map[string]struct {
		id       string
		hasHands bool
	}{
		"bughouse": {"bughouse", false}, "before": {"before", true}, "after": {"after", false}, "bughouse960": {"bughouse960", true},
		"atomic960": {"Atomic-960", false}, "antichess960": {"antichess960", false}, "antichess": {"antichess", false},
		"Supply Chess": {"mine", false}, "supply": {"supply", true}, "caparandom": {"yours", false},
	} {
		if v, err := catalog.Lookup(name); err != nil || v.ID() != want.id || v.Info().HasHands != want.hasHands {
			t.Errorf("%s: got %v, %v, want %+v", name, v, err, want)
		}
	}
	if _, err := catalog.Lookup("capablanca960"); err == nil {
		t.Error("a game whose id leads elsewhere is still found by an alias")
	}
	for _, v := range catalog.Variants() {
		if found, _ := catalog.Lookup(v.ID()); found != v {
			t.Errorf("%s is listed, but its id leads to another game", v.ID())
		}
	}
	Equal(t, "the built-in game stays elsewhere", slices.Contains(rules.Variants(), Lookup(t, "bughouse")), true)
}

func TestNoYoungerGameStandsInForARefusedSection(t *testing.T) {
	catalog := Load(t, nil, "[mine:chess]\n[duck:chess]\nx = 1\n[antichess960:chess]\nx = 1\n")
	for name, cause := range map[string]string{"Duck": "was refused", "antichess960": "was refused", "Duck Chess": "the variants are"} {
		if v, err := catalog.Lookup(name); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, %v, want %q", name, v, err, cause)
		}
	}
	listed := catalog.Variants()
	Equal(t, "duck is listed", slices.Contains(listed, Lookup(t, "duck")), false)
	Equal(t, "antichess is listed", slices.Contains(listed, Lookup(t, "antichess")), true)
}

func TestLookup(t *testing.T) {
	for name, id := range map[string]string{
		"": "standard", " From Position ": "standard", "CHESS": "standard", "Fischerandom": "chess960", "960": "chess960", "Chess 960": "chess960",
		"3check": "threecheck", "3-check": "threecheck", "Three-check": "threecheck", "KOTH": "kingofthehill", "king_of_the_hill": "kingofthehill",
		"Racing Kings": "racingkings", "Dragonfly Chess": "dragonfly", "Giveaway": "antichess", "Football Chess": "football",
	} {
		Equal(t, name, Lookup(t, name).ID(), id)
	}
	if _, err := rules.Lookup("checkers"); !errors.Is(err, rules.ErrUnknownVariant) || !strings.Contains(err.Error(), "dragonfly") {
		t.Errorf("error = %v, want one that lists the variants", err)
	}
}

func TestEveryVariantDescribesItself(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *rules.Variant) {
		info := v.Info()
		for _, name := range append(info.Aliases, v.ID(), v.Name()) {
			Equal(t, name, Lookup(t, name), v)
		}
		Stands(info.StartPosition)(t, NewGame(t, v.ID(), "", ""))
		if info.Summary == "" || len(info.Rules) == 0 || len(info.Pieces) == 0 {
			t.Errorf("too little to teach the game: %+v", info)
		}
	})
}
