package rules_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestResume(t *testing.T) {
	const afterE4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
	RunRules(t, "standard", []Rule{
		{"reversible moves are kept", "", "Nf3 Nf6", Resumes(start, "g1f3", "g8f6")},
		{"a pawn move cuts the history", "", "e4 Nf6", Resumes(afterE4, "g8f6")},
		{"a lost right cuts the history", castles, "Ra2", Resumes("r3k2r/8/8/8/8/8/R7/4K2R b Kkq - 1 1")},
	})
}

func TestAFailedResetLosesNothing(t *testing.T) {
	g := NewGame(t, "standard", "", "e4 e5")
	if g.Reset("8/8") == nil {
		t.Fatal("a board of two ranks was accepted")
	}
	Equal(t, "history", g.History(), []string{"e2e4", "e7e5"})
	Equal(t, "start", g.StartPosition(), start)
	Equal(t, "error", g.Reset(castles), nil)
	All(Stands(castles), Occurred(1))(t, g)
	Equal(t, "undo", g.Undo(), false)
}

func TestNullMoves(t *testing.T) {
	g := NewGame(t, "standard", "", "e4 a6 e5 d5")
	Equal(t, "error", g.PushNull(), nil)
	Stands("rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR b KQkq - 1 3")(t, g)
	Equal(t, "in check", Rejection(t, NewGame(t, "standard", "", "e4 f5 Qh5").PushNull()).Reason, rules.ReasonKingInCheck)
	Equal(t, "in football's setup", Rejection(t, NewGame(t, "football", "", "").PushNull()).Reason, rules.ReasonWrongPhase)
}

func TestMoveLabels(t *testing.T) {
	Equal(t, "White's", NewGame(t, "standard", "", "e4 e5").MoveLabel(), "2.")
	Equal(t, "Black's", NewGame(t, "standard", "4k3/8/8/8/8/8/8/R3K3 b - - 0 31", "").MoveLabel(), "31...")
	Equal(t, "football's", NewGame(t, "football", "", "K@d1 Q@d5").MoveLabel(), "3.")
}

func TestBoard(t *testing.T) {
	Equal(t, "crazyhouse", NewGame(t, "crazyhouse", "4k3/8/8/8/8/8/8/Q~3K3[NNp] w - -", "").Board(), rules.Board{
		Pieces: map[string]string{"a1": "Q", "e1": "K", "e8": "k"}, Hands: map[string]int{"N": 2, "p": 1}, Promoted: []string{"a1"},
	})
	Equal(t, "checks", NewGame(t, "threecheck", "", "e4 f5 Qh5").Board().WhiteChecks, 1)
}

// Far from the last irreversible move, repetitions are counted by another method.
func TestRepetitionsInALongHistory(t *testing.T) {
	g := NewGame(t, "crazyhouse", "", "")
	g.SetPlayOn(true)
	const cycles = 5000
	for cycle := range cycles {
		Push(t, g, strings.Fields(shuffle)...)
		Occurred(cycle+2)(t, g)
	}
	for cycle := cycles; cycle > 0; cycle-- {
		for range 4 {
			g.Undo()
		}
		Occurred(cycle)(t, g)
	}
	Push(t, g, "e4", "e5", "Ke2", "Ke7")
	Push(t, g, strings.Fields(strings.Repeat(shuffle, 50))...)
	Occurred(51)(t, g)
}
