package chess_test

import (
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestDragonfly(t *testing.T) {
	const corners = "r2k2r/7/7/7/7/7/R2K2R[] w KQkq - 0 1"
	RunRules(t, "dragonfly", []Rule{
		{"the board is seven by seven", "", "", All(Refuses("h3", rules.ReasonUnreadable), Refuses("Ra8", rules.ReasonUnreadable), MovesFrom("f1", "f1e3 f1g3"))},
		{"a captured piece goes to the captor's hand", corners, "Rxa7", Stands("R2k2r/7/7/7/7/7/3K2R[R] b Kk - 0 1")},
		{"a captured pawn leaves the game", "3k3/p6/7/7/7/7/R2K3[] w - -", "Rxa6", Stands("3k3/R6/7/7/7/7/3K3[] b - - 0 1")},
		{"a piece is dropped on any empty square", "3k3/7/7/3p3/7/7/3K3[N] w - -", "", All(Plays("n@a7", "N@a7", "N@a7"), Refuses("N@d4", rules.ReasonOccupied, "d4"))},
		{"only a piece in hand is dropped", "3k3/7/7/7/7/7/3K3[Nr] w - -", "", All(Refuses("R@a1", rules.ReasonNotInHand), Refuses("@a3", rules.ReasonNotInHand))},
		{"a drop may give mate", "6k/5pp/7/7/7/7/K6[R] w - -", "", Plays("R@a7", "R@a7", "R@a7#", Ends(rules.WhiteWins, rules.Checkmate))},
		{"or check", "6k/7/7/7/7/7/K6[R] w - -", "", Plays("R@a7", "R@a7", "R@a7+")},
		{"a drop may block a check", "R5k/5pp/7/7/7/7/K6[n] b - -", "", All(Plays("N@c7", "N@c7", "N@c7"), Refuses("N@c6", rules.ReasonKingInCheck, "a7"))},
		{"pawns have no double step", "", "", Refuses("d4", rules.ReasonIllegalPattern)},

		{"a pawn promotes to a piece from the opponent's hand", "6k/P6/7/7/7/7/K6[bn] w - -", "",
			All(MovesFrom("a6", "a6a7b a6a7n"), Plays("a7=N", "a6a7n", "a7=N", Stands("N5k/7/7/7/7/7/K6[b] b - - 0 1")))},
		{"and to no other", "6k/P6/7/7/7/7/K6[Rb] w - -", "", All(Refuses("a7=R", rules.ReasonPromotionUnavailable), Offers("a7=R", "a6a7b"))},
		{"a pawn may not stay a pawn, even with one choice", "6k/P6/7/7/7/7/K6[b] w - -", "", Refuses("a7", rules.ReasonPromotionRequired)},
		{"no pawn goes to the last rank while that hand is empty", "1n4k/P6/7/7/7/7/K6[R] w - -", "", All(MovesFrom("a6", ""), Refuses("a7", rules.ReasonPromotionUnavailable))},
		{"what the pawn captures is not a choice", "1n4k/P6/7/7/7/7/K6[b] w - -", "",
			All(Refuses("axb7=N", rules.ReasonPromotionUnavailable), Plays("axb7=B", "a6b7b", "axb7=B", Stands("1B4k/7/7/7/7/7/K6[N] b - - 0 1")))},
		{"a promoted piece is captured as what it is", "6k/5P1/7/7/7/7/K6[r] b - -", "Kg6 f7=R Kxf7", Stands("5k1/7/7/7/7/7/K6[r] w - - 0 3")},
		{"a pawn that may not promote still gives check", "3k3/2P4/7/7/7/7/K5R[] b - -", "", CheckedFrom("c6")},
		{"and still bars castling", "3k2r/5P1/7/7/7/7/K6[] b k -", "", Refuses("O-O", rules.ReasonCrossesCheck, "e7")},

		{"the king castles two squares", corners, "", All(
			Plays("O-O", "d1f1", "O-O", Stands("r2k2r/7/7/7/7/7/R3RK1[] b kq - 1 1")),
			Plays("d1b1", "d1b1", "O-O-O", Stands("r2k2r/7/7/7/7/7/1KR3R[] b kq - 1 1")))},
		{"a dropped rook has no right", "3k3/p6/7/7/7/7/3K3[R] w - -", "R@g1 a5", Refuses("O-O", rules.ReasonNoRight)},

		{"neither wins with one piece that is no rook", "3k3/7/7/7/7/7/3K3[N] w - -", "", IsDead},
		{"nor with one pawn", "3k3/7/7/7/7/P6/3K3[] w - -", "", IsDead},
		{"one rook can, even in hand", "3k3/7/7/7/7/7/3K3[R] w - -", "", WhiteCanWin(true)},
		{"a bare king can win while there is a piece to capture", "r2k3/7/7/7/7/7/3K3[] w - -", "", WhiteCanWin(true)},
		{"but not against pawns alone", "3k3/pp5/7/7/7/7/3K3[] w - -", "", All(GoesOn, WhiteCanWin(false))},
		{"a drop does not reset the clock", "3k3/7/7/7/7/7/3K3[R] w - - 7 9", "R@a1", Stands("3k3/7/7/7/7/7/R2K3[] b - - 8 9")},
		{"a capture does", "r2k3/7/7/7/7/7/R2K3[] w - - 7 9", "Rxa7", Stands("R2k3/7/7/7/7/7/3K3[R] b - - 0 9")},
		{"a position can repeat across captures", "k6/1r5/7/7/7/5R1/6K[Nn] w - -", "N@b4 N@f4 Rxf4 Rxb4 Rf2 Rb6", Occurred(2)},
		{"resume is cut only where a pawn moves or is captured", "3k3/r6/7/7/7/1P5/R2K3[] w - -", "b3 Rxa1", Resumes("3k3/r6/7/7/1P5/7/R2K3[] b - - 0 1", "a6a1")},

		{"hands are read in any order", "3k3/7/7/7/7/7/3K3[bNRN] w - -", "", Stands("3k3/7/7/7/7/7/3K3[RNNb] w - - 0 1")},
		{"empty hands may be left out", "r2k2r/7/7/7/7/7/R2K2R w KQkq -", "", Stands(corners)},
		{"an en passant square is dropped", "r2k2r/7/7/7/7/7/R2K2R[] w KQkq c5", "", Stands(corners, rules.WarningEnPassantDropped)},
	})
	RunFaults(t, "dragonfly", []Fault{
		{"a queen", "3k3/7/7/7/7/7/Q2K3[] w - -", `"Q", which is no piece`},
		{"a pawn in hand", "3k3/7/7/7/7/7/3K3[P] w - -", "holds a pawn"},
		{"a king in hand", "3k3/7/7/7/7/7/3K3[k] w - -", "holds a king"},
		{"five rooks", "3k3/7/7/7/7/7/R2K3[RRrr] w - -", "5 rooks"},
		{"five knights", "3k3/7/7/7/7/7/N2K3[NNnn] w - -", "5 knights"},
		{"unclosed hands", "3k3/7/7/7/7/7/3K3[R w - -", "do not end with ]"},
	})
}
