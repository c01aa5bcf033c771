package server

import (
	"fmt"
	"strings"
	"testing"
	"time"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// toil stands in for the check of a small archive of many clean games: it takes one chunk, and then
// works on in silence.
func toil(gate turnstile) standIn {
	return standIn{checkPgn: func(stream arbiterv1.RulesService_CheckPgnServer) error {
		for range 2 {
			if _, err := stream.Recv(); err != nil {
				return err
			}
		}
		if err := gate.pass(stream.Context()); err != nil {
			return err
		}
		return echo(stream)
	}}
}

func TestBusyCheckEndsWhenItsClientHasGone(t *testing.T) {
	t.Parallel()
	for name, body := range map[string]string{
		"after it has sent everything":   strings.Repeat("x", 100<<10),
		"with the sockets' buffers full": moreThanSocketsHold(),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			gate := newTurnstile()
			h := startStandIn(t, toil(gate), nil)
			conn := h.dial(h.HTTPAddr())
			_ = conn.SetWriteDeadline(time.Now().Add(time.Second)) // The large body is never taken whole.
			_, _ = fmt.Fprintf(conn, "POST /v1/games:checkPgn HTTP/1.1\r\nHost: test\r\nContent-Length: %d\r\n\r\n%s", len(body), body)
			<-gate.entered
			conn.Close()
			h.waitForMetric(`arbiter_calls_total{code="Canceled",method="CheckPgn",transport="http"} 1`)
			h.expectBudgetFree()
		})
	}
}

func TestClientThatStaysThroughProbesGetsWholeLines(t *testing.T) {
	t.Parallel()
	gate := newTurnstile()
	h := startStandIn(t, toil(gate), nil)
	// The reply can begin only with a probe, as the handler is held until then.
	response, err := h.client.Post("http://"+h.HTTPAddr()+checkPgnPath, "", strings.NewReader(moreThanSocketsHold()[:4<<20]))
	close(gate.open)
	if got := parseNDJSON(t, readReply(t, response, err)); !got.summary {
		t.Errorf("the reply ended with %v", got.err)
	}
}
