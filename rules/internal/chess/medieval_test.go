package chess_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestMedieval(t *testing.T) {
	const royals = "4k3/p7/8/8/8/8/P7/3QK3 w KQk - 0 1"
	RunRules(t, "medieval", []Rule{
		{"queen steps one square diagonally", "4k3/p7/8/8/3Q4/8/8/4K3 w - -", "", All(MovesFrom("d4", "d4c3 d4c5 d4e3 d4e5"), Refuses("Qf6", rules.ReasonIllegalPattern))},
		{"alphyn jumps two squares diagonally over anything", "", "", All(MovesFrom("c1", "c1a3 c1e3"), Says("Bc4", "The alphyn jumps exactly two squares diagonally."))},
		{"alphyn's check cannot be blocked", "4k3/8/8/8/8/2b5/R7/4K3 w - -", "", All(CheckedFrom("c3"), Refuses("Rd2", rules.ReasonKingInCheck, "c3"))},
		{"alphyn and queen pin nothing", "4k3/8/8/q7/1b6/8/3N4/4K3 w - -", "", Plays("Nf3", "d2f3", "Nf3")},
		{"pawn steps two squares but is not taken en passant", "", "e4 a6 e5 d5", Refuses("exd6", rules.ReasonIllegalPattern)},
		{"there is no castling", "4k3/8/8/8/8/8/8/4K2R w K -", "", All(Refuses("O-O", rules.ReasonIllegalPattern), Refuses("e1h1", rules.ReasonIllegalPattern))},
		{"pawn's double step needs both squares empty", "4k3/8/8/8/8/n7/P7/4K3 w - -", "", Refuses("a4", rules.ReasonPathBlocked, "a3")},

		{"king leaps two squares straight or diagonally", "4k3/p7/8/8/8/8/8/4K3 w K -", "",
			All(MovesFrom("e1", "e1c1 e1c3 e1d1 e1d2 e1e2 e1e3 e1f1 e1f2 e1g1 e1g3"), Plays("Kg1", "e1g1", "Kg1", WasKind(rules.KindLeap)))},
		{"king has no knight's leap", royals, "", Refuses("Kf3", rules.ReasonIllegalPattern)},
		{"king leaps only on his first move", royals, "Kf1 a6 Ke1 a5", Refuses("Kg1", rules.ReasonNoRight)},
		{"king may leap over his own piece", "", "", Plays("Ke3", "e1e3", "Ke3")},
		{"king may not leap over an enemy", "4k3/8/8/8/8/8/P7/4Kn2 w K -", "", Refuses("Kg1", rules.ReasonPathBlocked, "f1")},
		{"king may not leap out of check", "k3r3/8/8/8/8/8/8/4K3 w K -", "", Refuses("Kg1", rules.ReasonKingInCheck, "e8")},
		{"king may not leap into check", "k5r1/8/8/8/8/8/8/4K3 w K -", "", Refuses("Kg1", rules.ReasonKingInCheck, "g8")},
		{"king may not leap across an attacked square", "k4r2/8/8/8/8/8/8/4K3 w K -", "", Refuses("Kg1", rules.ReasonCrossesCheck, "f1")},
		{"nor across his own piece that is attacked", "k4r2/8/8/8/8/8/8/4KN2 w K -", "", Refuses("Kg1", rules.ReasonCrossesCheck, "f1")},
		{"an earlier check does not cost the leap", "1k2r3/8/8/8/8/8/R7/4K3 w K -", "Re2 Kb7", Plays("Kg1", "e1g1", "Kg1")},
		{"queen leaps over anything", "4k3/8/8/8/8/8/2n5/3Q3K w Q -", "", Plays("Qb3", "d1b3", "Qb3", WasKind(rules.KindLeap))},
		{"queen may leap to block a check", "4k3/8/8/8/8/K6r/8/3Q4 w Q -", "", MovesFrom("d1", "d1b3 d1f3")},
		{"a leap never captures", "4k3/8/8/8/8/1p6/8/3QK3 w KQ -", "", Refuses("Qxb3", rules.ReasonOccupied, "b3")},
		{"nor does the king's", "4k3/8/8/8/8/4p3/8/4K3 w K -", "", Refuses("Kxe3", rules.ReasonOccupied, "e3")},
		{"a leap gives no check", "8/p7/8/8/8/1k6/8/3QK3 b KQ -", "", CheckedFrom()},

		{"king leads the queen in one move", "", "", Plays("Kg3/Qb3", "e1g3/d1b3", "Kg3/Qb3", Stands("rnbqkbnr/pppppppp/8/8/8/1Q4K1/PPPPPPPP/RNB2BNR b kq - 1 1"))},
		{"each leads or follows by step or leap", royals, "", All(Plays("e1f1/d1c2", "e1f1/d1c2", "Kf1/Qc2"), Plays("kc1/qf3", "e1c1/d1f3", "Kc1/Qf3"))},
		{"queen moves on the board as the king left it", royals, "", Refuses("Ke2/Qe2", rules.ReasonOccupied, "e2")},
		{"leading needs an unmoved queen", royals, "Qc2 a6 Qd1 a5", Refuses("Kf1/Qc2", rules.ReasonNoRight)},
		{"leading needs an unmoved king", royals, "Kf1 a6 Ke1 a5", Refuses("Kf1/Qc2", rules.ReasonNoRight)},
		{"neither captures in leading", "4k3/8/8/8/8/8/2r5/3QKn2 w KQ -", "", All(Refuses("Kf1/Qb3", rules.ReasonOccupied, "f1"), Refuses("Kc3/Qc2", rules.ReasonOccupied, "c2"))},
		{"no leading out of check", "k3r3/8/8/8/8/8/8/3QK3 w KQ -", "", Refuses("Kf1/Qe2", rules.ReasonKingInCheck, "e8")},
		{"king's part must be legal by itself", "k4r2/8/8/8/8/8/8/3QK3 w KQ -", "", Refuses("Kf1/Qf3", rules.ReasonKingInCheck, "f8")},
		{"queen may not uncover the king", "4k3/8/8/8/8/8/8/r2QK3 w KQ -", "", All(Refuses("Kf1/Qc2", rules.ReasonKingInCheck, "a1"), Plays("Kf2/Qc2", "e1f2/d1c2", "Kf2/Qc2"))},
		{"a joint move's check sign comes last", "8/8/8/8/k7/8/7P/3QK3 w KQ -", "", Plays("Kf1/Qb3", "e1f1/d1b3", "Kf1/Qb3+")},
		{"and it is never disambiguated", "4k3/p7/8/8/Q7/8/8/3QK3 w KQ -", "", All(Plays("Kf1/Qb3", "e1f1/d1b3", "Kf1/Qb3"), Plays("d1b3", "d1b3", "Qdb3"))},
		{"only the king leads", "", "", Refuses("Nf3/Qb3", rules.ReasonIllegalPattern)},

		{"pawn becomes a queen, with or without the letter", "8/4P2p/8/8/8/k7/8/4K3 w - -", "",
			All(Plays("e8", "e7e8q", "e8=Q"), Plays("e8=Q", "e7e8q", "e8=Q"), Refuses("e8=R", rules.ReasonPromotionUnavailable))},
		{"promoted queen gains the leap", "8/4P2p/8/8/8/k7/8/4K3 w - -", "e8 h6", All(Stands("4Q3/8/7p/8/8/k7/8/4K3 w E - 0 2"), MovesFrom("e8", "e8c6 e8d7 e8f7 e8g6"))},
		{"a right goes when its piece is captured", "r3Q3/8/8/8/8/k7/8/4K3 b E -", "Rxe8", Stands("4r3/8/8/8/8/k7/8/4K3 w - - 0 2")},
		{"rights are written in order", "Q2qk2Q/8/8/8/8/8/8/2qQK3 w cqkHAQK -", "", Stands("Q2qk2Q/8/8/8/8/8/8/2qQK3 w KQAHkqc - 0 1")},
		{"rights never name rooks", "r3k2r/8/8/8/8/8/8/R3K2R w HAha -", "", Stands("r3k2r/8/8/8/8/8/8/R3K2R w - - 0 1", rules.WarningRightsDropped)},
		{"an en passant square is dropped", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "", Stands("4k3/8/8/3pP3/8/8/8/4K3 w - - 0 1", rules.WarningEnPassantDropped)},

		{"stalemate is a draw", "k7/P7/1K6/8/8/8/8/8 b - -", "", Ends(rules.Draw, rules.Stalemate)},
		{"a bare king has not lost, but cannot win", "r3k3/8/8/8/8/8/8/4K3 w - -", "", All(GoesOn, WhiteCanWin(false))},
		{"one knight cannot beat a bare king", "4k3/8/8/8/8/8/8/4KN2 w - -", "", IsDead},
		{"nor queens and alphyns on one color", "4k3/8/8/8/8/8/8/3QKB2 w - -", "", IsDead},
		{"on both colors they can", "4k3/8/8/8/8/8/8/2BQK3 w - -", "", WhiteCanWin(true)},
		{"repetition draws as today", "", strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 4), Ends(rules.Draw, rules.FivefoldRepetition)},
	})
}
