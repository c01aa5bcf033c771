package judge

import (
	"context"
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

func TestLongWorkStopsWhenItsCallerHasLeft(t *testing.T) {
	j, long := New(Options{}), strings.Fields(strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 100))
	ctx, leave := context.WithCancel(t.Context())
	leave()
	move := &arbiterv1.ApplyMoveRequest{Moves: long, PlayOn: true, Move: "e4"}
	errorOf := func(_ any, err error) error { return err }
	for name, err := range map[string]error{
		"the search after a flag fall": errorOf(j.EndGame(ctx, &arbiterv1.EndGameRequest{Event: arbiterv1.Event_EVENT_TIMEOUT, Color: arbiterv1.Color_COLOR_WHITE}, nil)),
		"a history":                    errorOf(j.ApplyMove(ctx, move, nil)),
		"the last game of a batch":     errorOf(j.ApplyMoves(ctx, &arbiterv1.ApplyMovesRequest{Requests: []*arbiterv1.ApplyMoveRequest{move}}, nil)),
		"a replay":                     errorOf(j.ReplayGame(ctx, &arbiterv1.ReplayGameRequest{Moves: long, PlayOn: true}, nil)),
	} {
		if err == nil || apierror.Of(err).Code != apierror.Canceled {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
