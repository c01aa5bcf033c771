package chess_test

import (
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestHorde(t *testing.T) {
	RunRules(t, "horde", []Rule{
		{"White loses with no pieces left", "4k3/4P3/8/8/8/8/8/8 b - -", "", Plays("Kxe7", "e8e7", "Kxe7#", Ends(rules.BlackWins, rules.NoPieces))},
		{"Black loses by checkmate", "4k3/R7/8/8/8/8/8/7R w - -", "Rh8", Ends(rules.WhiteWins, rules.Checkmate)},
		{"a double step from the first rank allows no en passant", "4k3/8/8/8/8/1p6/8/P7 w - -", "a3", Refuses("bxa2", rules.ReasonIllegalPattern)},
		{"one from the second does", "4k3/8/8/8/1p6/8/P7/8 w - -", "a4", Plays("bxa3", "b4a3", "bxa3#")},
		{"one piece cannot mate a bare king", "4k3/8/8/8/8/8/8/N7 w - -", "", WhiteCanWin(false)},
	})
	RunFaults(t, "horde", []Fault{
		{"a white king", "4k3/8/8/8/8/8/8/4K3 w - -", "White has a king"},
		{"a black pawn on the first rank", "4k3/8/8/8/8/8/8/p6P w - -", "pawn stands on a1"},
	})
}
