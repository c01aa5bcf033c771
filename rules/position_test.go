package rules_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

const (
	start   = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	castles = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
)

// pitch is a board of football, with White's queen on e6 facing Black's on e9.
const pitch = "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[]"

func TestPositionsAsPeopleTypeThem(t *testing.T) {
	const board = "r3k2r/8/8/8/8/8/8/R3K2R"
	RunRules(t, "standard", []Rule{
		{"empty is the start", "", "", Stands(start)},
		{"startpos is the start", " StartPos\n", "", Stands(start)},
		{"any spacing", "\uFEFF\r\n " + board + "\tw  KQkq\u00a0- 0 1\r\n", "", Stands(castles)},
		{"underscores for spaces", board + "_w_KQkq_-_0_1", "", Stands(castles)},
		{"a word processor's dash", board + " w KQkq – 0 1", "", Stands(castles)},
		{"no counters", board + " w KQkq -", "", Stands(castles)},
		{"EPD operations", board + ` w KQkq - bm O-O; id "a 1";`, "", Stands(castles)},
		{"move number zero is one", board + " w KQkq - 0 0", "", Stands(castles)},
		{"rights in any order", board + " w qKkQ -", "", Stands(castles)},
		{"a dash for each missing right", board + " w K--q -", "", Stands(board + " w Kq - 0 1")},
		{"rights as rook files", board + " w HAha -", "", Stands(castles)},
		{"missing rights are none", board + " b", "", Stands(board+" b - - 0 1", rules.WarningFieldsAssumed)},
		{"a board alone has White to move", board, "", Stands(board+" w - - 0 1", rules.WarningFieldsAssumed)},
		{"a right without its rook is dropped", "4k2r/8/8/8/8/8/8/R3K3 w KQkq -", "", Stands("4k2r/8/8/8/8/8/8/R3K3 w Qk - 0 1", rules.WarningRightsDropped)},
		{"en passant is written when it is legal", "", "e4 a6 e5 d5", Stands("rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3")},
		{"en passant with no captor goes silently", "4k3/8/8/3p4/8/8/8/4K3 w - d6", "", Stands("4k3/8/8/3p4/8/8/8/4K3 w - - 0 1")},
		{"en passant that exposes the king goes silently", "8/8/8/KPp4r/8/8/8/4k3 w - c6", "", Stands("8/8/8/KPp4r/8/8/8/4k3 w - - 0 1")},
		{"en passant with no pawn is dropped", "4k3/8/8/3P4/8/8/8/4K3 w - e6", "", Stands("4k3/8/8/3P4/8/8/8/4K3 w - - 0 1", rules.WarningEnPassantDropped)},
		{"counters stop growing", "4k3/7r/8/8/8/8/8/4K3 b - - 9 1000000", "Rh8", Stands("4k2r/8/8/8/8/8/8/4K3 w - - 10 1000000")},
		{"a triple check is played correctly", "4r2k/8/8/8/1b6/5n2/8/R3K3 w - -", "", All(CheckedFrom("b4", "e8", "f3"), MovesFrom("e1", "e1d1 e1f1 e1f2"), MovesFrom("a1", ""))},
		{"two checks cannot both be blocked", "4r2k/8/8/8/1b6/8/R7/4K3 w - -", "", MovesFrom("a2", "")},
	})
}

func TestRightsThatHoldOnlyInChess960SuggestIt(t *testing.T) {
	for position, want := range map[string]bool{"1r2k3/8/8/8/8/8/8/1R2K3 w Qq -": true, "4k3/8/8/8/8/8/8/4K3 w Qq -": false} {
		message := NewGame(t, "standard", position, "").Warnings()[0].Message
		Equal(t, message, strings.Contains(message, "chess960"), want)
	}
}

func TestInvalidPositions(t *testing.T) {
	const kings = "4k3/8/8/8/8/8/8/4K3"
	RunFaults(t, "standard", []Fault{
		{"too few ranks", "4k3/8/4K3 w - -", "has 3"},
		{"too many files", "4k4/8/8/8/8/8/8/4K3 w - -", "rank 8 has 9 files"},
		{"an unknown letter", "4k3/8/8/3X4/8/8/8/4K3 w - -", `rank 5 holds "X"`},
		{"hands", kings + "[Q] w - -", "in hand"},
		{"a promotion mark", "4k3/8/8/8/8/8/8/Q~3K3 w - -", "marked ~"},
		{"an unknown side", kings + " x - -", "side to move"},
		{"an unknown right", kings + " w Z -", "rights field"},
		{"en passant that is no square", kings + " w - z9", "en passant field"},
		{"a negative counter", kings + " w - - -1 1", "halfmove clock"},
		{"a counter that is no number", kings + " w - - 0 x", "move number"},
		{"a counter past the limit", kings + " w - - 0 1000001", "above the limit"},
		{"a field too many", kings + " w - - 0 1 2", "last field"},
		{"no king", "8/8/8/8/8/8/8/4K3 w - -", "Black has no king"},
		{"two kings", "4k3/8/8/8/8/8/8/K3K3 w - -", "White has 2 kings"},
		{"a pawn on an end rank", "4k3/8/8/8/8/8/8/P3K3 w - -", "pawn stands on a1"},
		{"the waiting side in check", "4k3/8/8/8/8/8/4R3/4K3 w - -", "Black is in check from the rook on e2"},
	})
}

func TestChess960(t *testing.T) {
	RunRules(t, "chess960", []Rule{
		{"empty is the standard array", "", "", Stands(start)},
		{"518 is the standard array", "518", "", Stands(start)},
		{"0 is the first array", "0", "", Stands("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1")},
		{"959 is the last array", "959", "", Stands("rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w KQkq - 0 1")},
		{"an inner rook's right is written as its file", "rr2k3/8/8/8/8/8/8/4K1RR w Ga -", "", Stands("rr2k3/8/8/8/8/8/8/4K1RR w Gq - 0 1")},
		{"a wing has one right", "4k3/8/8/8/8/8/8/4K1RR w HG -", "", Stands("4k3/8/8/8/8/8/8/4K1RR w K - 0 1", rules.WarningRightsDropped)},
		{"castling is king takes rook", castles, "", All(Plays("O-O", "e1h1", "O-O"), Plays("e1c1", "e1a1", "O-O-O"))},
		{"a destination one file away is a step", "4k3/8/8/8/8/8/8/5K1R w K -", "", Plays("f1g1", "f1g1", "Kg1")},
		{"king and rook may swap", "4k3/8/8/8/8/8/8/5KR1 w K -", "O-O", Stands("4k3/8/8/8/8/8/8/5RK1 b - - 1 1")},
		{"the king may stay where he is", "4k3/8/8/8/8/8/8/6KR w K -", "O-O", Stands("4k3/8/8/8/8/8/8/5RK1 b - - 1 1")},
		{"the rook may not uncover the king", "4k3/8/8/8/8/8/8/qR1K4 w Q -", "", Refuses("O-O-O", rules.ReasonKingInCheck, "a1")},
		{"the other rook is in the way", "4k3/8/8/8/8/8/8/4K1RR w K -", "", Refuses("O-O", rules.ReasonPathBlocked, "g1")},
	})
	RunFaults(t, "chess960", []Fault{{"a number past the last", "960", "0 to 959"}, {"a negative number", "-1", "0 to 959"}})
}

func TestADroppedRightSaysWhy(t *testing.T) {
	for variant, why := range map[string]string{"cambodian": "are not at home", "makruk": "Makruk has none"} {
		warnings := NewGame(t, variant, "8/4k3/8/8/8/8/3K4/8 w D - 0 1", "").Warnings()
		if len(warnings) != 1 || !strings.Contains(warnings[0].Message, why) {
			t.Errorf("%s: got %v, want %q", variant, warnings, why)
		}
	}
}
