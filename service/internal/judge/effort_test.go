package judge

import (
	"context"
	"fmt"
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

// crowded has every move tried against twelve kings, and each in 25 ways of promoting.
func crowded() string {
	const letters = "abcdefghijlmnopqrstuvwxyz"
	text := "[crowded]\nmaxFile = l\nmaxRank = 10\nking = k\ncastling = false\n" +
		"startFen = abcdefaghijl/mnopqrstuvwx/kkkkkkkkkkkk/12/12/12/12/KKKKKKKKKKKK/MNOPQRSTUVWX/ABCDEFAGHIJL w - - 0 1\n" +
		"promotionPawnTypes = " + letters + "\npromotionPieceTypes = " + letters + "\npromotionRegionWhite = *4 *5 *6 *7\n"
	for i, letter := range letters {
		text += fmt.Sprintf("customPiece%d = %c:mRmBmNNmCCmZZmDDmAAmpRmgBcpHHcpGG\n", i+1, letter)
	}
	return text
}

// leaving is a context whose caller leaves once it has been asked after so many times.
type leaving struct {
	context.Context
	leave context.CancelFunc
	left  int
}

func (c *leaving) Err() error {
	if c.left--; c.left == 0 {
		c.leave()
	}
	return c.Context.Err()
}

func TestOneListOfMovesStopsWhenItsCallerLeaves(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	j, caller := New(Options{}), &leaving{ctx, leave, 20}
	_, err := j.ListLegalMoves(caller, &arbiterv1.ListLegalMovesRequest{Definition: crowded(), Compact: true}, nil)
	if err == nil || apierror.Of(err).Code != apierror.Canceled || caller.left < -1 || len(j.bulkSlots) > 0 {
		t.Errorf("got %v after %d more laps, with %d slots held", err, -caller.left, len(j.bulkSlots))
	}
}

func TestACallIsRefusedPastItsWork(t *testing.T) {
	ctx, spent := withEffort(t.Context())
	spent.laps.Store(mostLaps - 200)
	reply, err := New(Options{}).ApplyMoves(ctx, &arbiterv1.ApplyMovesRequest{Requests: []*arbiterv1.ApplyMoveRequest{
		{Definition: camels, Move: "Nc4"}, {Definition: crowded(), Move: "Aa1", IncludeLegalMoves: true}, {Move: "e4"},
	}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	results := reply.GetResults()
	if !results[0].GetResponse().GetLegal() || !strings.Contains(results[1].GetError().GetMessage(), "more work") || !results[2].GetResponse().GetLegal() {
		t.Errorf("got %.500v", reply)
	}
}

func TestAPositionWithTooManyMovesIsRefused(t *testing.T) {
	j, ducks := New(Options{}), strings.Replace(crowded(), "king = k", "commoner = k\nwallingRule = duck", 1)
	_, listed := j.ListLegalMoves(t.Context(), &arbiterv1.ListLegalMovesRequest{Definition: ducks}, nil)
	_, checked := j.CheckGames(t.Context(), &arbiterv1.CheckGamesRequest{Definition: ducks, Pgn: "1. Aa1 *", SuggestFixes: true}, nil)
	_, imported := j.ImportGame(t.Context(), &arbiterv1.ImportGameRequest{Definition: ducks, Pgn: "1. Aa1 *", SuggestFixes: true}, nil)
	for _, err := range []error{listed, checked, imported} {
		if err == nil || apierror.Of(err).Reason != apierror.ReasonLimitExceeded || !strings.Contains(err.Error(), "20000 moves") {
			t.Errorf("got %v", err)
		}
	}
}

func TestASlowSearchAnswersAsInTheBuiltInGame(t *testing.T) {
	j := New(Options{})
	builtIn, _ := j.GetWinnability(t.Context(), &arbiterv1.GetWinnabilityRequest{Variant: "shatranj", Color: arbiterv1.Color_COLOR_WHITE, MaxPositions: 20_000}, nil)
	ctx, spent := withEffort(t.Context())
	spent.laps.Store(quickLaps)
	sent, err := j.GetWinnability(ctx, &arbiterv1.GetWinnabilityRequest{Definition: "[mine:shatranj]", Color: arbiterv1.Color_COLOR_WHITE, MaxPositions: 20_000}, nil)
	if err != nil || !spent.slow || sent.GetPositions() != builtIn.GetPositions() || sent.GetWinnability() != builtIn.GetWinnability() {
		t.Errorf("got %v, %v; want %v", sent, err, builtIn)
	}
}
