package chess_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestCrazyhouse(t *testing.T) {
	RunRules(t, "crazyhouse", []Rule{
		{"every captured piece goes to the hand", "", "e4 d5 exd5 Qxd5", Stands("rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR[Pp] w KQkq - 0 3")},
		{"a promoted piece is marked, and returns as a pawn", "4k3/1P6/8/8/8/8/7r/K7[] w - -", "b8=Q Kd7 Qb2",
			All(Stands("8/3k4/8/8/8/8/1Q~5r/K7[] b - - 2 2"), Plays("Rxb2", "h2b2", "Rxb2", Stands("8/3k4/8/8/8/8/1r6/K7[p] w - - 0 3")))},
		{"a pawn drop has a letter in UCI only, and resets the clock", "4k3/8/8/8/8/8/8/4K3[P] w - - 9 9", "",
			All(Plays("@e4", "P@e4", "@e4", Stands("4k3/8/8/8/4P3/8/8/4K3[] b - - 0 9")), Plays("P@e4", "P@e4", "@e4"))},
		{"no pawn is dropped on an end rank", "4k3/8/8/8/8/8/8/4K3[P] w - -", "", All(Refuses("@a8", rules.ReasonSquareForbidden, "a8"), Refuses("@a1", rules.ReasonSquareForbidden, "a1"))},
		{"a pawn dropped on its second rank has the double step", "4k3/8/8/8/8/8/8/4K3[P] w - -", "@a2 Kd8", Plays("a4", "a2a4", "a4")},
		{"a dropped pawn is not taken en passant", "4k3/8/8/8/3p4/8/8/4K3[P] w - -", "@e4", Refuses("dxe3", rules.ReasonIllegalPattern)},
		{"a dropped rook has no right", "4k3/8/8/8/8/8/8/4K3[R] w - -", "R@h1 Kd8", Refuses("O-O", rules.ReasonNoRight)},
		{"hands are read as a ninth rank", "4k3/8/8/8/8/8/8/4K3/pQ w - -", "", Stands("4k3/8/8/8/8/8/8/4K3[Qp] w - - 0 1")},
		{"the clock draws nothing", "4k3/8/8/8/8/8/8/R3K3[] w - - 150 99", "", All(GoesOn, Claims())},
		{"the promotion mark counts in repetition", "7k/8/8/8/8/8/N7/KN~6[] w - -", "Nd2 Kg8 Nc3 Kh8 Ncb1 Kg8 Nb3 Kh8 Nc1 Kh7 Na2 Kh8", Occurred(1)},
		{"captures and pawn moves do not cut resume", "4k3/8/8/3p4/4P3/8/8/4K3[] w - -", "exd5", Resumes("4k3/8/8/3p4/4P3/8/8/4K3[] w - - 0 1", "e4d5")},
		{"one minor piece cannot win", "4k3/8/8/8/8/8/8/4K3[n] w - -", "", IsDead},
		{"unless it is promoted", "4k3/8/8/8/8/8/8/4KN~2[] w - -", "", GoesOn},
	})
	RunFaults(t, "crazyhouse", []Fault{
		{"a king in hand", "4k3/8/8/8/8/8/8/4K3[K] w - -", "holds a king"},
		{"a promoted pawn", "4k3/8/8/8/8/8/P~7/4K3[] w - -", "cannot be"},
		{"more pieces than a hand can count", "4k3/8/8/8/8/8/8/4K3[" + strings.Repeat("Pp", 128) + "] w - -", "more than 255"},
	})
}
