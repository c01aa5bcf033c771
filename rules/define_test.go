package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestAHostileTextHasABoundedListOfProblems(t *testing.T) {
	for _, text := range []string{"[a:chess]\n" + strings.Repeat("x=1\ny\n", 4000), strings.Repeat("[a:chess]\nx=1\ny\n", 900)} {
		problems := new(rules.Catalog).Define(text).Problems
		if len(problems) != 100 || !strings.Contains(problems[99].Message, "more") || !slices.IsSortedFunc(problems, func(a, b rules.Remark) int { return a.Line - b.Line }) {
			t.Errorf("%d problems, ending with %v", len(problems), problems[len(problems)-1])
		}
	}
}

func TestEveryNameOfAGameWithADefinitionIsAParent(t *testing.T) {
	engineOnly := []string{"medieval", "dragonfly", "football", "atomic", "atomic960"}
	for _, game := range rules.Variants() {
		for _, name := range []string{game.ID(), game.Name(), strings.ToUpper(game.ID())} {
			if problems := new(rules.Catalog).Define("[child:" + name + "]").Problems; (len(problems) > 0) != slices.Contains(engineOnly, game.ID()) {
				t.Errorf("%s has the problems %v", name, problems)
			}
		}
	}
}

func TestAChildPlaysByWhatItsParentHolds(t *testing.T) {
	const rookAndKing = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
	for _, row := range []struct {
		name, parent, keys, position, move string
		legal                              bool
	}{
		{"Fischerandom castles from anywhere", "Fischer Random", "", "4k3/8/8/8/8/8/8/1K3R2 w F - 0 1", "b1f1", true},
		{"a shuffled game takes a number", "koth960", "", "0", "d1e3", true},
		{"antichess may be given castling", "antichess", "castling = true", rookAndKing, "O-O", true},
		{"and so may suicide", "suicide", "castling = true", rookAndKing, "O-O", true},
		{"giveaway has it in any spelling", "GiveAway", "", rookAndKing, "O-O", true},
		{"a lance in minishogi is not promoted", "minishogi", "lance = l", "4k/5/L4/5/K4[] w", "a3a5+", false},
		{"nor is a knight in gorogoro", "gorogoro", "shogiKnight = n", "4k/5/5/N4/5/K4[] w", "a3b5+", false},
		{"a silver in dobutsu is", "dobutsu", "silver = s", "2l/S2/3/L2[] w", "a3a4+", true},
		{"but not with no gold to become", "dobutsu", "silver = s\ngold = -\npromotedPieceType = c:-", "2l/S2/3/L2[] w", "a3a4", true},
		{"a hopper needs two ranks ahead", "minishogi", "customPiece1 = x:fpR", "4k/5/5/5/K4[X] w", "X@b4", false},
		{"and no more", "minishogi", "customPiece1 = x:fpR", "4k/5/5/5/K4[X] w", "X@b3", true},
	} {
		t.Run(row.name, func(t *testing.T) {
			if _, rejection := GameOf(t, ChildOf(t, row.parent, row.keys), row.position, "").Play(row.move); (rejection == nil) != row.legal {
				t.Errorf("%s gives %v", row.move, rejection)
			}
		})
	}
}

func TestATextMayTakeTheIDOfALoadedGame(t *testing.T) {
	server, err := new(rules.Catalog).Load("club.ini", strings.NewReader("[club:shogi]\ntitle = Our Game\n[standard]"))
	if err != nil {
		t.Fatal(err)
	}
	loaded, _ := server.Lookup("club")
	d := server.Define("[before:our game]\n[club:standard]\n[after:CLUB]\n[club:chess]")
	if len(d.Problems) != 1 || d.Problems[0].Line != 4 {
		t.Fatalf("the problems are %v, want one for the second club", d.Problems)
	}
	for i, pawns := range []string{"/PPPPPPPPP/", "/PPPPPPPP/", "/PPPPPPPP/"} {
		if start := GameOf(t, d.Variants[i], "", "").Position(); !strings.Contains(start, pawns) {
			t.Errorf("%s starts from %s", d.Variants[i].ID(), start)
		}
	}
	within, _ := d.Catalog.Lookup("club")
	if outside, _ := server.Lookup("club"); within != d.Variants[1] || outside != loaded {
		t.Error("the text's game must win within it, and only there")
	}
}

func TestNoOtherGameStandsInForASectionWithAProblem(t *testing.T) {
	server := Load(t, nil, "[club:chess]")
	d := server.Define("[good:chess]\n[duck:chess]\nx = 1\n[club:chess]\nx = 1\n[new:chess]\nx = 1\n[good:chess]\n[shogi:chess]")
	for _, id := range []string{"duck", "club", "new"} {
		if _, err := d.Catalog.Lookup(id); err == nil || !strings.Contains(err.Error(), "was refused") {
			t.Errorf("%s: error = %v, want the refusal", id, err)
		}
	}
	for catalog, ids := range map[*rules.Catalog][]string{d.Catalog: {"good", "shogi"}, server: {"duck", "club"}} {
		for _, id := range ids {
			if _, err := catalog.Lookup(id); err != nil {
				t.Error(err)
			}
		}
	}
}
