package rules_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestTheDuckIsShownAsAPiece(t *testing.T) {
	g := NewGame(t, "duck", "", "e4,d5")
	move, err := g.Play("e5,d4")
	if err != nil {
		t.Fatal(err)
	}
	Equal(t, "squares", move.Squares, []string{"e7", "e5", "d4"})
	Equal(t, "board", g.Board().Pieces["d4"], "*")
	Equal(t, "changes", g.Changes(), []rules.Change{{Square: "d4", Piece: "*"}, {Square: "d5"}, {Square: "e5", Piece: "p"}, {Square: "e7"}})
}

func TestARefusalBlamesThePieceOrTheDuck(t *testing.T) {
	for move, blame := range map[string]string{"e6,d5": "the duck may not stay on d5", "d5,a3": "The duck on d5 is in the way. The fault is in the piece's move"} {
		if message := Rejection(t, NewGame(t, "duck", "", "e4,d5").Push(move)).Message; !strings.Contains(message, blame) {
			t.Errorf("%s: %q lacks %q", move, message, blame)
		}
	}
	promoting := NewGame(t, "duck", "4k3/1P6/8/8/8/8/8/4K3 w - - 0 1", "")
	Equal(t, "candidates", Rejection(t, promoting.Push("b8,a1")).Candidates, []string{"b7b8b,b8a1", "b7b8n,b8a1", "b7b8q,b8a1", "b7b8r,b8a1"})
}

func TestCastlingSaysWhichGate(t *testing.T) {
	refused := Rejection(t, NewGame(t, "seirawan", "4k3/8/8/8/8/8/8/4K2R[H] w K - 0 1", "").Push("O-O/H"))
	Equal(t, "message", refused.Message, "More than one move fits. Say which: O-O/He1 or O-O/Hh1.")
	Equal(t, "candidates", refused.Candidates, []string{"e1g1h", "h1e1h"})
}
