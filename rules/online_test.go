package rules_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

func TestCrazyhouse(t *testing.T) {
	testRules(t, "crazyhouse", []rule{
		{"every captured piece goes to the hand", "", "e4 d5 exd5 Qxd5", stands("rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR[Pp] w KQkq - 0 3")},
		{"a promoted piece is marked, and returns as a pawn", "4k3/1P6/8/8/8/8/7r/K7[] w - -", "b8=Q Kd7 Qb2",
			all(stands("8/3k4/8/8/8/8/1Q~5r/K7[] b - - 2 2"), plays("Rxb2", "h2b2", "Rxb2", stands("8/3k4/8/8/8/8/1r6/K7[p] w - - 0 3")))},
		{"a pawn drop has a letter in UCI only, and resets the clock", "4k3/8/8/8/8/8/8/4K3[P] w - - 9 9", "",
			all(plays("@e4", "P@e4", "@e4", stands("4k3/8/8/8/4P3/8/8/4K3[] b - - 0 9")), plays("P@e4", "P@e4", "@e4"))},
		{"no pawn is dropped on an end rank", "4k3/8/8/8/8/8/8/4K3[P] w - -", "", all(refuses("@a8", rules.ReasonSquareForbidden, "a8"), refuses("@a1", rules.ReasonSquareForbidden, "a1"))},
		{"a pawn dropped on its second rank has the double step", "4k3/8/8/8/8/8/8/4K3[P] w - -", "@a2 Kd8", plays("a4", "a2a4", "a4")},
		{"a dropped pawn is not taken en passant", "4k3/8/8/8/3p4/8/8/4K3[P] w - -", "@e4", refuses("dxe3", rules.ReasonIllegalPattern)},
		{"a dropped rook has no right", "4k3/8/8/8/8/8/8/4K3[R] w - -", "R@h1 Kd8", refuses("O-O", rules.ReasonNoRight)},
		{"hands are read as a ninth rank", "4k3/8/8/8/8/8/8/4K3/pQ w - -", "", stands("4k3/8/8/8/8/8/8/4K3[Qp] w - - 0 1")},
		{"the clock draws nothing", "4k3/8/8/8/8/8/8/R3K3[] w - - 150 99", "", all(goesOn, claims())},
		{"the promotion mark counts in repetition", "7k/8/8/8/8/8/N7/KN~6[] w - -", "Nd2 Kg8 Nc3 Kh8 Ncb1 Kg8 Nb3 Kh8 Nc1 Kh7 Na2 Kh8", occurred(1)},
		{"captures and pawn moves do not cut resume", "4k3/8/8/3p4/4P3/8/8/4K3[] w - -", "exd5", resumes("4k3/8/8/3p4/4P3/8/8/4K3[] w - - 0 1", "e4d5")},
		{"one minor piece cannot win", "4k3/8/8/8/8/8/8/4K3[n] w - -", "", isDead},
		{"unless it is promoted", "4k3/8/8/8/8/8/8/4KN~2[] w - -", "", goesOn},
	})
	testFaults(t, "crazyhouse", []fault{
		{"a king in hand", "4k3/8/8/8/8/8/8/4K3[K] w - -", "holds a king"},
		{"a promoted pawn", "4k3/8/8/8/8/8/P~7/4K3[] w - -", "cannot be"},
		{"more pieces than a hand can count", "4k3/8/8/8/8/8/8/4K3[" + strings.Repeat("Pp", 128) + "] w - -", "more than 255"},
	})
}

func TestThreeCheck(t *testing.T) {
	const rook = "4k3/8/8/8/8/8/8/R3K3 w - - "
	testRules(t, "threecheck", []rule{
		{"the third check wins", rook + "1+3 0 1", "", plays("Ra8", "a1a8", "Ra8#", ends(rules.WhiteWins, rules.ThreeChecks), refuses("Ke7", rules.ReasonGameOver))},
		{"a double check counts once", "4k3/8/8/8/4N3/8/8/K3R3 w - - 3+3 0 1", "Nf6", stands("4k3/8/5N2/8/8/8/8/K3R3 b - - 2+3 1 1")},
		{"checks given are read at the end", rook + "0 1 +1+0", "", stands(rook + "2+3 0 1")},
		{"a plain FEN has no checks yet", rook + "0 1", "", stands(rook + "3+3 0 1")},
		{"checks count in repetition, and cut resume", rook + "3+3 0 1", "Ra8 Ke7 Ra1 Ke8", all(occurred(1), resumes("R3k3/8/8/8/8/8/8/4K3 b - - 2+3 1 1", "e8e7", "a8a1", "e7e8"))},
		{"a knight can win", "4k3/8/8/8/8/8/8/4KN2 w - -", "", whiteCanWin(true)},
		{"bare kings cannot", "4k3/8/8/8/8/8/8/4K3 w - -", "", isDead},
	})
	testFaults(t, "threecheck", []fault{
		{"four checks", rook + "4+3 0 1", "checks field"},
		{"two spellings that disagree", rook + "3+3 0 1 +1+0", "disagree"},
	})
}

func TestKingOfTheHill(t *testing.T) {
	testRules(t, "kingofthehill", []rule{
		{"a king in the center wins, and bare kings play on", "4k3/8/8/8/8/4K3/8/8 w - -", "", all(goesOn, plays("Kd4", "e3d4", "Kd4#", ends(rules.WhiteWins, rules.KingInCenter)))},
		{"he must get there legally", "3rk3/8/8/8/8/4K3/8/8 w - -", "", refuses("Kd4", rules.ReasonKingInCheck, "d8")},
		{"a finished position is valid", "8/8/8/4k3/8/8/8/4K3 w - -", "", ends(rules.BlackWins, rules.KingInCenter)},
	})
}

func TestRacingKings(t *testing.T) {
	testRules(t, "racingkings", []rule{
		{"no move may give check", "8/8/8/k7/8/8/8/1R5K w - -", "", refuses("Ra1", rules.ReasonCheckForbidden)},
		{"nor uncover one", "8/8/8/k7/8/N7/8/R6K w - -", "", refuses("Nb1", rules.ReasonCheckForbidden)},
		{"the first king on the eighth rank wins", "8/7K/8/k7/8/8/8/8 w - -", "", plays("Kh8", "h7h8", "Kh8#", ends(rules.WhiteWins, rules.RaceFinished))},
		{"Black wins at once", "8/k6K/8/8/8/8/8/8 b - -", "Ka8", ends(rules.BlackWins, rules.RaceFinished)},
		{"Black plays on if he can arrive, and arriving draws", "8/k6K/8/8/8/8/8/8 w - -", "Kh8",
			all(goesOn, plays("Ka8", "a7a8", "Ka8", ends(rules.Draw, rules.RaceFinished)), plays("Ka6", "a7a6", "Ka6#", ends(rules.WhiteWins, rules.RaceFinished)))},
		{"an arrival on an attacked square is none", "2R4K/k7/8/8/8/8/8/8 b - -", "", ends(rules.WhiteWins, rules.RaceFinished)},
	})
	testFaults(t, "racingkings", []fault{{"a pawn", "8/8/8/8/8/P7/k6K/8 w - -", "no piece of racingkings"}})
}

func TestAtomic(t *testing.T) {
	testRules(t, "atomic", []rule{
		{"a capture explodes all but the pawns around", "4k3/8/2nbp3/3p4/2P1B3/8/8/4K3 w - -", "cxd5", stands("4k3/8/4p3/8/8/8/8/4K3 b - - 0 1")},
		{"en passant explodes around the capturer", "4k3/2n5/8/3pP3/2n5/8/8/4K3 w - d6", "exd6", stands("4k3/8/8/8/2n5/8/8/4K3 b - - 0 1")},
		{"kings do not capture", "4k3/8/8/8/8/8/4p3/4K3 w - -", "", refuses("Kxe2", rules.ReasonOccupied, "e2")},
		{"no move may blow up its own king", "4k3/8/8/8/8/8/R3n3/4K3 w - -", "", all(refuses("Rxe2", rules.ReasonKingInCheck, "e2"), says("Rxe2", "your own king"))},
		{"blowing up the king wins, even from check", "3nk3/8/8/8/8/8/4r3/3RK3 w - -", "", plays("Rxd8", "d1d8", "Rxd8#", ends(rules.WhiteWins, rules.KingExploded))},
		{"an explosion may not uncover the king", "4r2k/8/8/8/3nN3/8/8/3RK3 w - -", "", refuses("Rxd4", rules.ReasonKingInCheck, "e8")},
		{"kings that touch are never in check", "4q3/8/8/8/8/8/3k4/4K3 w - -", "", all(checkedFrom(), plays("Ke2", "e1e2", "Ke2"))},
		{"which holds for a castling king's squares", "4rr2/8/8/8/8/8/5k2/4K2R w K -", "", plays("O-O", "e1g1", "O-O")},
		{"an exploded rook loses its right", "r3k2r/6p1/8/8/8/8/8/4K1R1 w kq -", "Rxg7", stands("r3k3/8/8/8/8/8/8/4K3 b q - 0 1")},
		{"one rook cannot beat a bare king", "4k3/8/8/8/8/8/8/R3K3 w - -", "", isDead},
		{"nor two knights", "4k3/8/8/8/8/8/8/NN2K3 w - -", "", isDead},
		{"a queen can", "4k3/8/8/8/8/8/8/Q3K3 w - -", "", whiteCanWin(true)},
		{"a knight can when there is a piece to blow up", "n3k3/8/8/8/8/8/8/N3K3 w - -", "", whiteCanWin(true)},
		{"bishops that never meet cannot", "b3k3/8/8/8/8/8/8/B3K3 w - -", "", isDead},
	})
	testFaults(t, "atomic", []fault{{"no king at all", "8/8/8/8/8/8/8/R7 w - -", "no king"}})
}

func TestAntichess(t *testing.T) {
	testRules(t, "antichess", []rule{
		{"a player who can capture must", "", "e4 d5", all(refuses("Nf3", rules.ReasonCaptureRequired), says("Nf3", "You must capture: exd5."), offers("Nf3", "e4d5"))},
		{"the king is an ordinary piece", "4k3/8/8/8/8/8/8/K1K1R3 w - -", "", all(checkedFrom(), plays("Rxe8", "e1e8", "Rxe8#", ends(rules.BlackWins, rules.NoPieces)))},
		{"two kings can be ambiguous", "7k/8/8/8/8/8/8/K1K5 w - -", "", refuses("Kb1", rules.ReasonAmbiguous, "a1", "c1")},
		{"there is no castling", "4k3/8/8/8/8/8/8/4K2R w K -", "", all(stands("4k3/8/8/8/8/8/8/4K2R w - - 0 1", rules.WarningRightsDropped), refuses("O-O", rules.ReasonIllegalPattern))},
		{"a pawn may become a king", "8/P7/8/8/8/8/8/7k w - -", "", plays("a8=K", "a7a8k", "a8=K")},
		{"a player with no move wins", "8/8/8/p7/8/P7/8/7k b - -", "", plays("a4", "a5a4", "a4#", ends(rules.WhiteWins, rules.Stalemate))},
		{"bishops that never meet cannot win", "b7/8/8/8/8/8/8/B7 w - -", "", isDead},
	})
	testFaults(t, "antichess", []fault{{"an empty board", "8/8/8/8/8/8/8/8 w - -", "empty"}})
}

func TestHorde(t *testing.T) {
	testRules(t, "horde", []rule{
		{"White loses with no pieces left", "4k3/4P3/8/8/8/8/8/8 b - -", "", plays("Kxe7", "e8e7", "Kxe7#", ends(rules.BlackWins, rules.NoPieces))},
		{"Black loses by checkmate", "4k3/R7/8/8/8/8/8/7R w - -", "Rh8", ends(rules.WhiteWins, rules.Checkmate)},
		{"a double step from the first rank allows no en passant", "4k3/8/8/8/8/1p6/8/P7 w - -", "a3", refuses("bxa2", rules.ReasonIllegalPattern)},
		{"one from the second does", "4k3/8/8/8/1p6/8/P7/8 w - -", "a4", plays("bxa3", "b4a3", "bxa3#")},
		{"one piece cannot mate a bare king", "4k3/8/8/8/8/8/8/N7 w - -", "", whiteCanWin(false)},
	})
	testFaults(t, "horde", []fault{
		{"a white king", "4k3/8/8/8/8/8/8/4K3 w - -", "White has a king"},
		{"a black pawn on the first rank", "4k3/8/8/8/8/8/8/p6P w - -", "pawn stands on a1"},
	})
}
