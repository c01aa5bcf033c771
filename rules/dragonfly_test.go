package rules_test

import (
	"testing"

	"github.com/arbiter/arbiter/rules"
)

func TestDragonfly(t *testing.T) {
	const corners = "r2k2r/7/7/7/7/7/R2K2R[] w KQkq - 0 1"
	testRules(t, "dragonfly", []rule{
		{"the board is seven by seven", "", "", all(refuses("h3", rules.ReasonUnreadable), refuses("Ra8", rules.ReasonUnreadable), movesFrom("f1", "f1e3 f1g3"))},
		{"a captured piece goes to the captor's hand", corners, "Rxa7", stands("R2k2r/7/7/7/7/7/3K2R[R] b Kk - 0 1")},
		{"a captured pawn leaves the game", "3k3/p6/7/7/7/7/R2K3[] w - -", "Rxa6", stands("3k3/R6/7/7/7/7/3K3[] b - - 0 1")},
		{"a piece is dropped on any empty square", "3k3/7/7/3p3/7/7/3K3[N] w - -", "", all(plays("n@a7", "N@a7", "N@a7"), refuses("N@d4", rules.ReasonOccupied, "d4"))},
		{"only a piece in hand is dropped", "3k3/7/7/7/7/7/3K3[Nr] w - -", "", all(refuses("R@a1", rules.ReasonNotInHand), refuses("@a3", rules.ReasonNotInHand))},
		{"a drop may give mate", "6k/5pp/7/7/7/7/K6[R] w - -", "", plays("R@a7", "R@a7", "R@a7#", ends(rules.WhiteWins, rules.Checkmate))},
		{"a drop may block a check", "R5k/5pp/7/7/7/7/K6[n] b - -", "", all(plays("N@c7", "N@c7", "N@c7"), refuses("N@c6", rules.ReasonKingInCheck, "a7"))},
		{"pawns have no double step", "", "", refuses("d4", rules.ReasonIllegalPattern)},

		{"a pawn promotes to a piece from the opponent's hand", "6k/P6/7/7/7/7/K6[bn] w - -", "",
			all(movesFrom("a6", "a6a7b a6a7n"), plays("a7=N", "a6a7n", "a7=N", stands("N5k/7/7/7/7/7/K6[b] b - - 0 1")))},
		{"and to no other", "6k/P6/7/7/7/7/K6[Rb] w - -", "", all(refuses("a7=R", rules.ReasonPromotionUnavailable), offers("a7=R", "a6a7b"))},
		{"a pawn may not stay a pawn, even with one choice", "6k/P6/7/7/7/7/K6[b] w - -", "", refuses("a7", rules.ReasonPromotionRequired)},
		{"no pawn goes to the last rank while that hand is empty", "1n4k/P6/7/7/7/7/K6[R] w - -", "", all(movesFrom("a6", ""), refuses("a7", rules.ReasonPromotionUnavailable))},
		{"what the pawn captures is not a choice", "1n4k/P6/7/7/7/7/K6[b] w - -", "",
			all(refuses("axb7=N", rules.ReasonPromotionUnavailable), plays("axb7=B", "a6b7b", "axb7=B", stands("1B4k/7/7/7/7/7/K6[N] b - - 0 1")))},
		{"a promoted piece is captured as what it is", "6k/5P1/7/7/7/7/K6[r] b - -", "Kg6 f7=R Kxf7", stands("5k1/7/7/7/7/7/K6[r] w - - 0 3")},
		{"a pawn that may not promote still gives check", "3k3/2P4/7/7/7/7/K5R[] b - -", "", checkedFrom("c6")},
		{"and still bars castling", "3k2r/5P1/7/7/7/7/K6[] b k -", "", refuses("O-O", rules.ReasonCrossesCheck, "e7")},

		{"the king castles two squares", corners, "", all(
			plays("O-O", "d1f1", "O-O", stands("r2k2r/7/7/7/7/7/R3RK1[] b kq - 1 1")),
			plays("d1b1", "d1b1", "O-O-O", stands("r2k2r/7/7/7/7/7/1KR3R[] b kq - 1 1")))},
		{"a dropped rook has no right", "3k3/p6/7/7/7/7/3K3[R] w - -", "R@g1 a5", refuses("O-O", rules.ReasonNoRight)},

		{"neither wins with one piece that is no rook", "3k3/7/7/7/7/7/3K3[N] w - -", "", isDead},
		{"nor with one pawn", "3k3/7/7/7/7/P6/3K3[] w - -", "", isDead},
		{"a bare king can win while there is a piece to capture", "r2k3/7/7/7/7/7/3K3[] w - -", "", whiteCanWin(true)},
		{"but not against pawns alone", "3k3/pp5/7/7/7/7/3K3[] w - -", "", all(goesOn, whiteCanWin(false))},
		{"a drop does not reset the clock", "3k3/7/7/7/7/7/3K3[R] w - - 7 9", "R@a1", stands("3k3/7/7/7/7/7/R2K3[] b - - 8 9")},
		{"a position can repeat across captures", "k6/1r5/7/7/7/5R1/6K[Nn] w - -", "N@b4 N@f4 Rxf4 Rxb4 Rf2 Rb6", occurred(2)},
		{"resume is cut only where a pawn moves or is captured", "3k3/r6/7/7/7/1P5/R2K3[] w - -", "b3 Rxa1", resumes("3k3/r6/7/7/1P5/7/R2K3[] b - - 0 1", "a6a1")},

		{"hands are read in any order", "3k3/7/7/7/7/7/3K3[bNRN] w - -", "", stands("3k3/7/7/7/7/7/3K3[RNNb] w - - 0 1")},
		{"empty hands may be left out", "r2k2r/7/7/7/7/7/R2K2R w KQkq -", "", stands(corners)},
		{"an en passant square is dropped", "r2k2r/7/7/7/7/7/R2K2R[] w KQkq c5", "", stands(corners, rules.WarningEnPassantDropped)},
	})
	testFaults(t, "dragonfly", []fault{
		{"a queen", "3k3/7/7/7/7/7/Q2K3[] w - -", `"Q", which is no piece`},
		{"a pawn in hand", "3k3/7/7/7/7/7/3K3[P] w - -", "holds a pawn"},
		{"a king in hand", "3k3/7/7/7/7/7/3K3[k] w - -", "holds a king"},
		{"five rooks", "3k3/7/7/7/7/7/R2K3[RRrr] w - -", "5 rooks"},
		{"unclosed hands", "3k3/7/7/7/7/7/3K3[R w - -", "do not end with ]"},
	})
}
