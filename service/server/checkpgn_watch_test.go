package server

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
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

func TestDrippingUploadLosesItsPlace(t *testing.T) {
	t.Parallel()
	h := startServer(t, func(c *Config) { c.StallTimeout = time.Second })
	drip := func(send func() error) {
		for send() == nil {
			time.Sleep(20 * time.Millisecond)
		}
	}
	for _, path := range []string{checkPgnPath, checkPgnPath + "?variant=go"} {
		conn := h.dial(h.HTTPAddr())
		need(fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: test\r\nContent-Length: 1000000\r\n\r\n", path))(t)
		go drip(func() error { _, err := io.WriteString(conn, " "); return err })
	}
	stream := need(h.rules.CheckPgn(t.Context()))(t)
	go drip(func() error { return stream.Send(&arbiterv1.CheckPgnRequest{Chunk: []byte(" ")}) })

	_, err := stream.Recv()
	expectError(t, err, codes.DeadlineExceeded, apierror.ReasonLimitExceeded, "--stall-timeout")
	h.waitForMetric(`arbiter_calls_total{code="DeadlineExceeded",method="CheckPgn",transport="http"} 1`)
	h.waitForMetric(`arbiter_calls_total{code="InvalidArgument",method="CheckPgn",transport="http"} 1`)
	h.expectBudgetFree()
}

func TestGzippedReportsArriveBeforeTheUploadEnds(t *testing.T) {
	h := startStandIn(t, standIn{checkPgn: echo}, nil)
	body, sender := io.Pipe()
	defer sender.Close()
	go func() { _, _ = io.WriteString(sender, "early") }()
	response, err := h.client.Post("http://"+h.HTTPAddr()+checkPgnPath, "", body)
	if err != nil || response.StatusCode != http.StatusOK || !response.Uncompressed {
		t.Fatalf("got %v, %v; want a reply that came gzipped", response, err)
	}
	defer response.Body.Close()
	need(io.ReadFull(response.Body, make([]byte, len(`{"report":{`))))(t)
}
