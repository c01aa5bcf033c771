package judge

import (
	"context"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

const (
	pawnWall    = `"position": "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 40"`
	wallToClose = `"position": "4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w - - 0 40"`
	deadState   = `"state": {"outcome": "OUTCOME_DRAW", "termination": "TERMINATION_DEAD_POSITION"}`
)

func TestGetWinnability(t *testing.T) {
	const white = `"color": "COLOR_WHITE"`
	testCalls(t, New(Options{Limits: limit.Values{SearchPositions: 5000}}), "GetWinnability", []rpcCall{
		{name: "a wall cannot be won", request: `{` + pawnWall + `,` + white + `}`, reply: `{"winnability": "WINNABILITY_UNWINNABLE", ` + deadState + `}`},
		{name: "too little effort decides nothing", request: `{"maxPositions": 1,` + white + `}`, reply: `{"winnability": "WINNABILITY_UNDETERMINED", "positions": 1}`},
		{name: "a low limit lowers the default", request: `{"moves": [` + foolsMate + `], "color": "COLOR_BLACK"}`, reply: `{"winnability": "WINNABILITY_WINNABLE"}`},
		{name: "a side is required", request: `{}`, reason: apierror.ReasonInvalidRequest, says: "color: "},
		{name: "effort is not negative", request: `{"maxPositions": -1,` + white + `}`, reason: apierror.ReasonInvalidRequest, says: "maxPositions: "},
		{name: "effort has a limit", request: `{"maxPositions": 5001,` + white + `}`, reason: apierror.ReasonLimitExceeded, says: "5000 (--max-search-positions)"},
	})
}

func TestAWinningLineGoesOnFromTheHistory(t *testing.T) {
	j, history := New(Options{}), []string{"e4", "e5"}
	answer, err := j.GetWinnability(t.Context(), &arbiterv1.GetWinnabilityRequest{Moves: history, Color: arbiterv1.Color_COLOR_BLACK}, nil)
	if err != nil {
		t.Fatal(err)
	}
	end, err := j.GetGameStatus(t.Context(), &arbiterv1.GetGameStatusRequest{Moves: append(history, answer.GetMoves()...), PlayOn: true}, nil)
	if err != nil || end.GetState().GetOutcome() != arbiterv1.Outcome_OUTCOME_BLACK_WINS {
		t.Errorf("%v leads to %v, %v", answer, end, err)
	}
}

func TestASearchWaitsForABulkCoreUntilItsCallerLeaves(t *testing.T) {
	j, request := New(Options{Limits: limit.Values{BulkWorkers: 1}}), &arbiterv1.GetWinnabilityRequest{Color: arbiterv1.Color_COLOR_WHITE}
	j.bulkSlots <- struct{}{}
	ctx, leave := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer leave()
	if _, err := j.GetWinnability(ctx, request, nil); status.Code(err) != codes.DeadlineExceeded {
		t.Errorf("with no core free: %v", err)
	}
	<-j.bulkSlots
	if _, err := j.GetWinnability(t.Context(), request, nil); err != nil || len(j.bulkSlots) != 0 {
		t.Errorf("with a core free: %v, and %d cores kept", err, len(j.bulkSlots))
	}
}
