package rules_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestCapablanca(t *testing.T) {
	const castles = "r4k3r/10/10/10/10/10/10/R4K3R w KQkq - 0 1"
	RunRules(t, "capablanca", []Rule{
		{"archbishop moves as a knight too", "", "", Plays("Ad3", "c1d3", "Ad3")},
		{"king castles three files", castles, "", Plays("f1i1", "f1i1", "O-O", Stands("r4k3r/10/10/10/10/10/10/R6RK1 b kq - 1 1"))},
		{"king may castle by taking its rook", castles, "", Plays("f1a1", "f1c1", "O-O-O")},
		{"king may not cross an attacked square", "5k1r2/10/10/10/10/10/10/5K3R w K - 0 1", "", Refuses("O-O", rules.ReasonCrossesCheck, "h1")},
		{"king may not castle past a piece", "", "", Refuses("f1i1", rules.ReasonPathBlocked, "g1")},
		{"right is lost with the rook's move", castles, "Rj2 Rj7 Rj1 Rj8", Refuses("f1i1", rules.ReasonNoRight)},
		{"pinned piece names the pin", "k3r5/10/10/10/10/10/4A5/4K5 w - - 0 1", "", All(Refuses("Af4", rules.ReasonKingInCheck, "e8"), Says("Af4", "pinned"))},
		{"pawn must say what it becomes", "k9/9P/10/10/10/10/10/K9 w - - 0 1", "", All(Refuses("j8", rules.ReasonPromotionRequired), Plays("j7j8c", "j7j8c", "j8=C+"))},
		{"bare king cannot win", "kq8/10/10/10/10/10/10/K9 b - - 0 1", "", WhiteCanWin(false)},
	})
	RunFaults(t, "capablanca", []Fault{
		{"each side has a king", "10/10/10/10/10/10/10/K9 w", "Black has no king"},
		{"each side has one king", "kk8/10/10/10/10/10/10/K9 w", "2 kings"},
		{"side that waits is not in check", "k9/10/1A8/10/10/10/10/K9 w", "archbishop on b6"},
	})
}

func TestShogi(t *testing.T) {
	const lastRank = "k8/4P4/9/9/9/9/9/9/8K[NP] w - - 0 1"
	RunRules(t, "shogi", []Rule{
		{"short form is read", "k8/9/9/9/9/9/9/9/8K[-] w 0 1", "", Stands("k8/9/9/9/9/9/9/9/8K[] w - - 0 1")},
		{"promotion is written with a plus", "", "c3c4 g7g6", All(Plays("b2h8+", "b2h8+", "Bxh8=H"), Plays("Bxh8", "b2h8", "Bxh8"))},
		{"captured piece loses its promotion", "", "c3c4 g7g6 Bxh8=H", Plays("Sxh8", "g9h8", "Sxh8", Stands("lnsgkg1nl/1r5s1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL[Bb] w - - 0 3"))},
		{"promoted piece has the letter of what it moves as", "k8/9/9/4+P4/9/9/9/9/8K[] w", "", Plays("e6d6", "e6d6", "Gd6")},
		{"nothing is promoted outside the zone", "", "", Refuses("c3c4+", rules.ReasonPromotionUnavailable)},
		{"pawn on the last rank must be promoted", lastRank, "", All(Refuses("e8e9", rules.ReasonPromotionRequired), Offers("e8e9", "e8e9+"))},
		{"piece is not dropped where it could never move", lastRank, "", Refuses("N@c8", rules.ReasonSquareForbidden, "c8")},
		{"pawn is not dropped on the file of another", lastRank, "", Refuses("P@e5", rules.ReasonDropForbidden, "e8")},
		{"pawn is not dropped to mate", "kn7/9/1G7/9/9/9/9/9/8K[P] w", "", Refuses("P@a8", rules.ReasonDropForbidden, "a8")},
		{"pawn may be dropped to check", "k8/9/1G7/9/9/9/9/9/8K[P] w", "", Plays("P@a8", "P@a8", "P@a8+")},
		{"fourth occurrence draws", "", strings.Repeat("h2g2 b8c8 g2h2 c8b8 ", 3), Ends(rules.Draw, rules.Repetition)},
	})
}

func TestXiangqi(t *testing.T) {
	RunRules(t, "xiangqi", []Rule{
		{"horse is blocked on its first step", "", "", Refuses("b1d2", rules.ReasonPathBlocked, "c1")},
		{"cannon captures over one piece", "", "", Plays("b3b10", "b3b10", "Cxb10")},
		{"cannon does not capture without one", "", "", Refuses("b3b8", rules.ReasonOccupied, "b8")},
		{"piece may not become an enemy cannon's screen", "3k5/4c4/9/9/9/9/R8/9/9/4K4 w", "", Refuses("Re4", rules.ReasonKingInCheck, "e9")},
		{"second screen answers a cannon's check", "3k5/4c4/9/4p4/9/9/R8/9/9/4K4 w", "", All(CheckedFrom("e9"), MovesFrom("a4", "a4e4"))},
		{"generals may not face each other", "3k5/9/9/9/9/9/9/9/9/4K3R w", "", All(Refuses("e1d1", rules.ReasonKingInCheck, "d10"), Says("e1d1", "face"))},
		{"elephant may not cross the river", "3k5/9/9/9/9/2B6/9/9/9/4K4 w", "", Refuses("c5e7", rules.ReasonSquareForbidden, "e7")},
		{"soldier goes sideways only past the river", "3k5/9/9/9/P8/8P/9/9/9/4K4 w", "", All(MovesFrom("a6", "a6a7 a6b6"), Refuses("i5h5", rules.ReasonIllegalPattern))},
		{"H and E are read for horse and elephant", "rheakaehr/9/9/9/4p4/9/9/9/9/RHEAKAEHR w", "", Plays("Hc3", "b1c3", "Nc3")},
		{"perpetual check loses", "4k4/9/9/9/9/9/9/9/R8/3K5 w", "a2a10" + strings.Repeat(" e10e9 a10a9 e9e10 a9a10", 2), Ends(rules.BlackWins, rules.PerpetualCheck)},
	})
}

func TestBerolina(t *testing.T) {
	const passed = "4k3/8/8/2pPP3/8/8/8/4K3 w - c5d6 0 1"
	RunRules(t, "berolina", []Rule{
		{"en passant names the pawn too", "4k3/4p3/8/3PP3/8/8/8/4K3 b - - 0 1", "e7c5", Stands("4k3/8/8/2pPP3/8/8/8/4K3 w - c5d6 0 2")},
		{"x tells en passant from a move to that square", passed, "", All(Plays("Pxd6", "d5d6", "Pxd6", Stands("4k3/8/3P4/4P3/8/8/8/4K3 b - - 0 1")), Plays("Pd6", "e5d6", "Pd6"))},
		{"square that nothing passed is dropped", "4k3/8/8/3P4/8/8/8/4K3 w - d6 0 1", "", Stands("4k3/8/8/3P4/8/8/8/4K3 w - - 0 1", rules.WarningEnPassantDropped)},
	})
}

func TestRoyalPiecesOtherThanTheKing(t *testing.T) {
	RunRules(t, "spartan", []Rule{
		{"one of two kings may be left attacked", "k6k/8/8/8/8/8/8/R3K3 b", "", All(CheckedFrom(), Plays("Kh7", "h8h7", "Kh7"))},
		{"both may not", "k6k/8/8/8/8/8/8/R3K1R1 b", "", Refuses("Kg8", rules.ReasonKingInCheck, "a1", "g1")},
		{"last king can be mated", "k7/7R/8/8/8/8/8/4K1R1 w", "Rg8", Ends(rules.WhiteWins, rules.Checkmate)},
	})
	RunRules(t, "coregal", []Rule{
		{"queen may not go into check", "", "e4 Nf6", All(Refuses("Qh5", rules.ReasonKingInCheck, "f6"), Says("Qh5", "queen on h5"))},
	})
}

func TestOtherEndings(t *testing.T) {
	RunRules(t, "shatranj", []Rule{
		{"baring the king wins", "4k3/8/8/p7/8/8/8/R3K2R w", "Rxa5", Ends(rules.WhiteWins, rules.Extinction)},
		{"bared side gets a move to bare the other", "8/8/1k6/p7/8/8/8/R3K3 w", "Rxa5", MovesFrom("b6", "b6a5 b6b7 b6c6 b6c7")},
		{"seventy moves draw by themselves", "r3k3/8/8/8/8/8/8/4K2R w - - 139 90", "Rh2", Ends(rules.Draw, rules.MoveLimit)},
	})
	RunRules(t, "dobutsu", []Rule{
		{"lion that arrives safely wins", "3/L2/3/2l[] w", "", Ends(rules.BlackWins, rules.GoalReached)},
		{"lion that arrives attacked does not", "2g/L2/2l/3[] w", "Lb4", Plays("Gxb4", "c4b4", "Gxb4", Ends(rules.BlackWins, rules.Extinction))},
	})
	RunRules(t, "5check", []Rule{
		{"last check wins", "k7/8/8/8/8/8/8/1R2K3 w - - 1+5 0 1", "Ra1", Ends(rules.WhiteWins, rules.CheckCount)},
		{"checks given may follow the counters", "k7/8/8/8/8/8/8/1R2K3 w - - 0 1 +2+0", "", Stands("k7/8/8/8/8/8/8/1R2K3 w - - 3+5 0 1")},
	})
	RunRules(t, "suicide", []Rule{
		{"capture is compulsory", "", "e4 d5", All(Refuses("e5", rules.ReasonCaptureRequired), Offers("e5", "e4d5"))},
		{"stalemate goes to the side with fewer pieces", "8/8/8/8/p7/P7/P7/8 w", "", Ends(rules.BlackWins, rules.Stalemate)},
	})
	RunRules(t, "capahouse", []Rule{
		{"bare king can win by dropping what it takes", "k9/10/10/10/10/10/1q8/K9[] w", "", func(t *testing.T, g *rules.Game) {
			Equal(t, "White cannot win", g.CannotWin(rules.White), false)
		}},
	})
}

func TestGrandPromotesOnlyToALostPiece(t *testing.T) {
	RunRules(t, "grand", []Rule{
		{"pawn may wait", "k9/10/10/9P/10/10/10/10/10/1QKACRR3 w", "", MovesFrom("j7", "j7j8 j7j8b j7j8n")},
		{"piece that is not lost is refused", "k9/10/10/9P/10/10/10/10/10/1QKACRR3 w", "", Refuses("j8=Q", rules.ReasonPromotionUnavailable)},
		{"pawn with nothing to become stays short of the last rank", "k9/9P/10/10/10/10/10/10/3BBNN3/1QKACRR3 w", "", All(MovesFrom("j9", ""), Says("j10", "nothing that it can become"))},
	})
}

func TestCastlingThatAKingsStepWouldMatchIsWrittenOntoTheRook(t *testing.T) {
	v, err := Load(t, nil, "[near:chess]\ncastlingKingsideFile = f").Lookup("near")
	Equal(t, "error", err, nil)
	g, err := v.NewGame("k7/8/8/8/8/8/8/4K2R w K - 0 1")
	Equal(t, "error", err, nil)
	All(Plays("O-O", "e1h1", "O-O", Stands("k7/8/8/8/8/8/8/4RK2 b - - 1 1")), Plays("e1f1", "e1f1", "Kf1"))(t, g)
}
