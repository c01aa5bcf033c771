package notation_test

import (
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func hasSFEN(want string) Check {
	return func(t *testing.T, g *rules.Game) { Equal(t, "SFEN", g.SFEN(), want) }
}

func TestSFEN(t *testing.T) {
	const kings, stepped = "4k4/9/9/9/9/9/9/9/4K4", "9/4k4/9/9/9/9/9/9/4K4"
	RunRules(t, "shogi", []Rule{
		{"b is the first player, and the number counts plies", kings + " b S2Pb3p 7", "", Stands(kings + "[PPSpppb] w - - 0 4")},
		{"hands are written by worth", kings + " w 10PLNSGBR 8", "", hasSFEN(kings + " w RBGSNL10P 8")},
		{"the word sfen needs no number", "sfen " + kings + " w -", "", Stands(kings + "[] b - - 0 1")},
		{"nor does a notation", "", "", under("usi", func(t *testing.T, g *rules.Game) {
			Equal(t, "error", g.Reset(kings+" b G"), nil)
			Stands(kings+"[G] w - - 0 1")(t, g)
		})},
		{"brackets mean FEN", kings + "[-] w - 1", "", hasSFEN(kings + " b - 1")},
		{"so do two counters", kings + " w 0 3", "", hasSFEN(kings + " b - 5")},
		{"after a handicap the second player has the odd plies", kings + " w - 1", "5a5b", under("usi", hasSFEN(stepped+" b - 2"), Resumes(kings+" w - 1", "e9e8"))},
		{"one side may lack its king", "k8/9/1+R7/9/9/9/9/9/9 b G 1", "G*9b", Ends(rules.WhiteWins, rules.Checkmate)},
	})
	RunFaults(t, "shogi", []Fault{
		{"both may not", "9/9/9/9/4P4/9/9/9/9 b - 1", "has no king"},
		{"a hand too large", kings + " b 99999999999999999999P 1", "from 1 to 255"},
		{"a piece that the game lacks", kings + " b Q 1", `"Q", which is no piece`},
		{"moves after it", "sfen " + kings + " b - 1 moves 5i5h", "6 fields"},
	})
}

func TestAStartFenIsNeverSFEN(t *testing.T) {
	v, _ := catalogWithOwnGames(t).Lookup("short")
	for _, position := range []string{"", v.Info().StartPosition} {
		if g, err := v.NewGame(position); err != nil || g.Turn() != rules.White {
			t.Errorf("%q does not start with the first player: %v", position, err)
		}
	}
}
