package server

import (
	"context"
	"testing"
	"time"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

func TestOnlyAHardFlagFallWaitsAmongTheLargeCalls(t *testing.T) {
	h := startServer(t, func(c *Config) { c.RequestTimeout = time.Hour })
	release := h.occupyLargeShare()
	usual := &arbiterv1.EndGameRequest{Event: arbiterv1.Event_EVENT_TIMEOUT, Color: arbiterv1.Color_COLOR_WHITE}
	// No check can be given through this wall, which only a search of more than 12,000 positions shows.
	hard := &arbiterv1.EndGameRequest{Event: usual.Event, Color: usual.Color, Variant: "5check", Position: "1b2k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 5+5 0 1"}
	done := make(chan *arbiterv1.EndGameResponse)
	go func() {
		reply, _ := h.rules.EndGame(t.Context(), hard)
		done <- reply
	}()
	gone, leave := context.WithCancel(t.Context())
	go func() { _, _ = h.rules.EndGame(gone, hard) }()
	h.waitForMetric(`arbiter_calls_in_flight{method="EndGame",transport="grpc"} 2`)

	if reply := need.Value(h.rules.EndGame(t.Context(), usual))(t); reply.GetState().GetOutcome() != arbiterv1.Outcome_OUTCOME_BLACK_WINS {
		t.Errorf("the usual flag fall gives %v", reply)
	}
	leave()
	h.waitForMetric(`arbiter_calls_total{code="Canceled",method="EndGame",transport="grpc"} 1`)
	release()
	if reply := <-done; reply.GetState().GetOutcome() != arbiterv1.Outcome_OUTCOME_DRAW {
		t.Errorf("the hard one gives %v", reply)
	}
	h.expectBudgetFree()
}
