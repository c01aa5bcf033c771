package chess_test

import (
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestAntichess(t *testing.T) {
	RunRules(t, "antichess", []Rule{
		{"a player who can capture must", "", "e4 d5", All(Refuses("Nf3", rules.ReasonCaptureRequired), Says("Nf3", "You must capture: exd5."), Offers("Nf3", "e4d5"))},
		{"the king is an ordinary piece", "4k3/8/8/8/8/8/8/K1K1R3 w - -", "", All(CheckedFrom(), Plays("Rxe8", "e1e8", "Rxe8#", Ends(rules.BlackWins, rules.NoPieces)))},
		{"two kings can be ambiguous", "7k/8/8/8/8/8/8/K1K5 w - -", "", Refuses("Kb1", rules.ReasonAmbiguous, "a1", "c1")},
		{"there is no castling", "4k3/8/8/8/8/8/8/4K2R w K -", "", All(Stands("4k3/8/8/8/8/8/8/4K2R w - - 0 1", rules.WarningRightsDropped), Refuses("O-O", rules.ReasonIllegalPattern))},
		{"a pawn may become a king", "8/P7/8/8/8/8/8/7k w - -", "", Plays("a8=K", "a7a8k", "a8=K")},
		{"a player with no move wins", "8/8/8/p7/8/P7/8/7k b - -", "", Plays("a4", "a5a4", "a4#", Ends(rules.WhiteWins, rules.Stalemate))},
		{"bishops that never meet cannot win", "b7/8/8/8/8/8/8/B7 w - -", "", IsDead},
	})
	RunFaults(t, "antichess", []Fault{{"an empty board", "8/8/8/8/8/8/8/8 w - -", "empty"}})
}
