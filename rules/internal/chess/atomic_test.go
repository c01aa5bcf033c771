package chess_test

import (
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestAtomic(t *testing.T) {
	RunRules(t, "atomic", []Rule{
		{"a capture explodes all but the pawns around", "4k3/8/2nbp3/3p4/2P1B3/8/8/4K3 w - -", "cxd5", Stands("4k3/8/4p3/8/8/8/8/4K3 b - - 0 1")},
		{"en passant explodes around the capturer", "4k3/2n5/8/3pP3/2n5/8/8/4K3 w - d6", "exd6", Stands("4k3/8/8/8/2n5/8/8/4K3 b - - 0 1")},
		{"kings do not capture", "4k3/8/8/8/8/8/4p3/4K3 w - -", "", Refuses("Kxe2", rules.ReasonOccupied, "e2")},
		{"no move may blow up its own king", "4k3/8/8/8/8/8/R3n3/4K3 w - -", "", All(Refuses("Rxe2", rules.ReasonKingInCheck, "e2"), Says("Rxe2", "your own king"))},
		{"blowing up the king wins, even from check", "3nk3/8/8/8/8/8/4r3/3RK3 w - -", "", Plays("Rxd8", "d1d8", "Rxd8#", Ends(rules.WhiteWins, rules.KingExploded))},
		{"an explosion may not uncover the king", "4r2k/8/8/8/3nN3/8/8/3RK3 w - -", "", Refuses("Rxd4", rules.ReasonKingInCheck, "e8")},
		{"kings that touch are never in check", "4q3/8/8/8/8/8/3k4/4K3 w - -", "", All(CheckedFrom(), Plays("Ke2", "e1e2", "Ke2"))},
		{"which holds for a castling king's squares", "4rr2/8/8/8/8/8/5k2/4K2R w K -", "", Plays("O-O", "e1g1", "O-O")},
		{"an exploded rook loses its right", "r3k2r/6p1/8/8/8/8/8/4K1R1 w kq -", "Rxg7", Stands("r3k3/8/8/8/8/8/8/4K3 b q - 0 1")},
		{"one rook cannot beat a bare king", "4k3/8/8/8/8/8/8/R3K3 w - -", "", IsDead},
		{"nor two knights", "4k3/8/8/8/8/8/8/NN2K3 w - -", "", IsDead},
		{"a queen can", "4k3/8/8/8/8/8/8/Q3K3 w - -", "", WhiteCanWin(true)},
		{"a knight can when there is a piece to blow up", "n3k3/8/8/8/8/8/8/N3K3 w - -", "", WhiteCanWin(true)},
		{"bishops that never meet cannot", "b3k3/8/8/8/8/8/8/B3K3 w - -", "", IsDead},
	})
	RunFaults(t, "atomic", []Fault{{"no king at all", "8/8/8/8/8/8/8/R7 w - -", "no king"}})
}
