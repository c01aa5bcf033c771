package judge

import (
	"slices"
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

func TestPremovesAreThoseOfTheSideThatWaits(t *testing.T) {
	j := New(Options{})
	for _, definition := range []string{"", "[mine:chess]"} {
		request := &arbiterv1.ListLegalMovesRequest{Definition: definition, Moves: []string{"e4"}, FromSquare: "e4", Premoves: true}
		reply, err := j.ListLegalMoves(t.Context(), request, nil)
		if err != nil || !slices.Equal(reply.GetLegalUci(), []string{"e4d5", "e4e5", "e4f5"}) || len(reply.GetLegalMoves()) > 0 ||
			reply.GetState().GetTurn() != arbiterv1.Color_COLOR_BLACK {
			t.Errorf("got %v, %v", reply, err)
		}
		request.FromSquare = "z9"
		if _, err := j.ListLegalMoves(t.Context(), request, nil); err == nil || !strings.Contains(err.Error(), "fromSquare") {
			t.Errorf("off the board: %v", err)
		}
	}
}

func TestOnlyPremovesAmongManyMovesArePriced(t *testing.T) {
	for variant, want := range map[string]int{"shogi": 0, "duck": premovesBytes} {
		var budget tab
		request := &arbiterv1.ListLegalMovesRequest{Variant: variant, Premoves: true}
		if _, err := New(Options{}).ListLegalMoves(WithBudget(t.Context(), &budget), request, nil); err != nil || budget.bytes != want {
			t.Errorf("%s paid %d bytes, %v; want %d", variant, budget.bytes, err, want)
		}
	}
}
