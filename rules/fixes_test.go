package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

// playUntilRefused returns the game that stands before the line's first refused move.
func playUntilRefused(t *testing.T, variant *rules.Variant, line []string) *rules.Game {
	t.Helper()
	game, err := variant.NewGame("")
	if err != nil {
		t.Fatal(err)
	}
	game.SetPlayOn(true)
	for _, move := range line {
		if game.Push(move) != nil {
			break
		}
	}
	return game
}

func TestSuggestFixes(t *testing.T) {
	const wrongKnight = "d4 d5 Nf3 Nf6 Nfd2 e6 e3 c5 c3 Nc6 Bd3 Bd6 O-O O-O Re1 Qc7 h3 e5 dxe5 Nxe5 Nxe5 Bxe5 Nf3"
	tests := []struct{ name, variant, line, want string }{
		{"the slip may come before the refused move", "", wrongKnight, "3. Nfd2 Nbd2"},
		{"the refused move may be the slip", "", "e4 e5 Nf4 Nc6 Nxe5", "2. Nf4 Nf3"},
		{"what becomes legal counts before the text", "", "e4 e5 Bc5 Nc6 Bxc6", "2. Bc5 Bb5"},
		{"a check mark is part of the text", "", "e4 d5 Bb4+", "2. Bb4+ Bb5+"},
		{"a later capture tells what stood there", "", "e4 d4 Nf3 a6 Nc3 a5 Nxd5", "1... d4 d5"},
		{"long algebraic is compared square by square", "", "e2-e4 e7-e5 Ng1-f4 Nb8-c6", "2. Ng1-f4 Nf3"},
		{"a mate that was none is undone", "", "f3 e5 g4 Qh4 Nh3 Qg5 g4", "2. g4 g3"},
		{"a drop is a move like any other", "crazyhouse", "e4 d5 exd5 Qxd5 @e1 Qxe4+", "3. @e1 @e4"},
		{"a legal line needs none", "", "e4 e5", ""},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			variant, err := rules.Lookup(test.variant)
			if err != nil {
				t.Fatal(err)
			}
			line := strings.Fields(test.line)
			fixes, got := playUntilRefused(t, variant, line).SuggestFixes(line), ""
			if len(fixes) > 0 {
				got = fmt.Sprintf("%s %s %s", fixes[0].MoveLabel, fixes[0].Written, fixes[0].SAN)
			}
			if got != test.want {
				t.Errorf("got %v, want %s first", fixes, test.want)
			}
		})
	}
}

func TestFixesMakeMoreLegalAndLeaveTheGameAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 1))
	for _, variant := range rules.Variants() {
		game := playUntilRefused(t, variant, nil)
		var line []string
		for legal := game.LegalMoves(); len(legal) > 0 && len(line) < 16; legal = game.LegalMoves() {
			line = append(line, legal[random.IntN(len(legal))].SAN)
			if err := game.Push(line[len(line)-1]); err != nil {
				t.Fatal(err)
			}
		}
		line[len(line)/2] = "smudge"
		game = playUntilRefused(t, variant, line)
		position, history := game.Position(), game.History()

		fixes, reach := game.SuggestFixes(line), len(line)
		if game.Position() != position || !slices.Equal(game.History(), history) {
			t.Errorf("%s: the search left the game at %s", variant.ID(), game.Position())
		}
		for i, fix := range fixes {
			mended := slices.Replace(slices.Clone(line), fix.Ply-1, fix.Ply, fix.SAN)
			plies := playUntilRefused(t, variant, mended).Plies()
			if plies <= len(history) || plies > reach || i == 0 && plies < len(line) {
				t.Errorf("%s: fix %d, %v, makes %d moves of %v legal", variant.ID(), i+1, fix, plies, line)
			}
			reach = plies
		}
		if len(fixes) == 0 || len(fixes) > 3 {
			t.Errorf("%s: got %d fixes for %v", variant.ID(), len(fixes), line)
		}
	}
}

func TestFixesOfAVeryLongGameStayNearTheRefusedMove(t *testing.T) {
	line := append(slices.Repeat(strings.Fields("Nf3 Nf6 Ng1 Ng8"), 4000), "e5")
	fixes := playUntilRefused(t, rules.Variants()[0], line).SuggestFixes(line)
	if len(fixes) != 3 || fixes[2].Ply < len(line)-200 {
		t.Errorf("got %v", fixes)
	}
}

func TestAFixMayFollowALossByRepetition(t *testing.T) {
	minishogi, err := rules.Lookup("minishogi")
	if err != nil {
		t.Fatal(err)
	}
	line := append(slices.Repeat(strings.Fields("a1b2 e5d4 b2a1 d4e5"), 4), "a1b3", "e5d4", "b2a1")
	game := playUntilRefused(t, minishogi, line)
	fixes := game.SuggestFixes(line)
	if game.Plies() != 16 || len(fixes) == 0 || fixes[0].Ply != 17 || fixes[0].SAN != "Kb2" {
		t.Errorf("got %v after %d plies", fixes, game.Plies())
	}
}
