package rules_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

func TestResume(t *testing.T) {
	const afterE4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
	testRules(t, "standard", []rule{
		{"reversible moves are kept", "", "Nf3 Nf6", resumes(start, "g1f3", "g8f6")},
		{"a pawn move cuts the history", "", "e4 Nf6", resumes(afterE4, "g8f6")},
		{"a lost right cuts the history", castles, "Ra2", resumes("r3k2r/8/8/8/8/8/R7/4K2R b Kkq - 1 1")},
	})
}

func TestAFailedResetLosesNothing(t *testing.T) {
	g := newGame(t, "standard", "", "e4 e5")
	if g.Reset("8/8") == nil {
		t.Fatal("a board of two ranks was accepted")
	}
	equal(t, "history", g.History(), []string{"e2e4", "e7e5"})
	equal(t, "start", g.StartPosition(), start)
	equal(t, "error", g.Reset(castles), nil)
	all(stands(castles), occurred(1))(t, g)
	equal(t, "undo", g.Undo(), false)
}

func TestNullMoves(t *testing.T) {
	g := newGame(t, "standard", "", "e4 a6 e5 d5")
	equal(t, "error", g.PushNull(), nil)
	stands("rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR b KQkq - 1 3")(t, g)
	equal(t, "in check", rejection(t, newGame(t, "standard", "", "e4 f5 Qh5").PushNull()).Reason, rules.ReasonKingInCheck)
	equal(t, "in football's setup", rejection(t, newGame(t, "football", "", "").PushNull()).Reason, rules.ReasonWrongPhase)
}

func TestMoveLabels(t *testing.T) {
	equal(t, "White's", newGame(t, "standard", "", "e4 e5").MoveLabel(), "2.")
	equal(t, "Black's", newGame(t, "standard", "4k3/8/8/8/8/8/8/R3K3 b - - 0 31", "").MoveLabel(), "31...")
	equal(t, "football's", newGame(t, "football", "", "K@d1 Q@d5").MoveLabel(), "3.")
}

func TestBoard(t *testing.T) {
	equal(t, "crazyhouse", newGame(t, "crazyhouse", "4k3/8/8/8/8/8/8/Q~3K3[NNp] w - -", "").Board(), rules.Board{
		Pieces: map[string]string{"a1": "Q", "e1": "K", "e8": "k"}, Hands: map[string]int{"N": 2, "p": 1}, Promoted: []string{"a1"},
	})
	equal(t, "checks", newGame(t, "threecheck", "", "e4 f5 Qh5").Board().WhiteChecks, 1)
}

// Far from the last irreversible move, repetitions are counted by another method.
func TestRepetitionsInALongHistory(t *testing.T) {
	g := newGame(t, "crazyhouse", "", "")
	g.SetPlayOn(true)
	const cycles = 5000
	for cycle := range cycles {
		push(t, g, strings.Fields(shuffle)...)
		occurred(cycle+2)(t, g)
	}
	for cycle := cycles; cycle > 0; cycle-- {
		for range 4 {
			g.Undo()
		}
		occurred(cycle)(t, g)
	}
	push(t, g, "e4", "e5", "Ke2", "Ke7")
	push(t, g, strings.Fields(strings.Repeat(shuffle, 50))...)
	occurred(51)(t, g)
}
