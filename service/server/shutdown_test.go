package server

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/health/grpc_health_v1"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

func (h *harness) stopInBackground() <-chan error {
	stopped := make(chan error, 1)
	go func() { stopped <- h.stop() }()
	eventually(h.t, "readiness to go off", func() bool { return h.admin("/readyz").code == http.StatusServiceUnavailable })
	return stopped
}

func TestServerIsNotReadyButAnswersDuringTheShutdownDelay(t *testing.T) {
	t.Parallel()
	h := startServer(t, func(c *Config) { c.ShutdownDelay = 3 * time.Second })
	watch := need.Value(grpc_health_v1.NewHealthClient(h.conn).Watch(t.Context(), new(grpc_health_v1.HealthCheckRequest)))(t)
	need.Value(watch.Recv())(t)
	stopped := h.stopInBackground()

	if got := need.Value(watch.Recv())(t).GetStatus(); got != grpc_health_v1.HealthCheckResponse_NOT_SERVING {
		t.Errorf("gRPC health is %v", got)
	}
	if ready, alive := h.send("GET /readyz", "").code, h.send("GET /healthz", "").code; ready != http.StatusServiceUnavailable || alive != http.StatusOK {
		t.Errorf("/readyz is %d and /healthz %d", ready, alive)
	}
	for _, door := range statusDoors {
		if _, err := door.knock(h); err != nil {
			t.Errorf("%s: %v", door.name, err)
		}
	}
	if err := <-stopped; err != nil || strings.Contains(h.log.String(), "cut off") {
		t.Errorf("a watcher of health held up the shutdown: %v\n%s", err, h.log)
	}
}

func TestRunningCallsFinishAfterTheListenersClose(t *testing.T) {
	gate := newTurnstile()
	h := startStandIn(t, standIn{status: gate.pass}, nil)
	held := []<-chan error{gate.hold(h, statusDoors[0]), gate.hold(h, statusDoors[1])}
	stopped := h.stopInBackground()
	time.Sleep(brief)
	close(gate.open)
	for _, done := range append(held, stopped) {
		if err := <-done; err != nil {
			t.Error(err)
		}
	}
}

func TestIdleStreamsAndHandshakesAreCutWhenTheGraceIsOver(t *testing.T) {
	t.Parallel()
	h := startServer(t, func(c *Config) { c.ShutdownGrace, c.StallTimeout, c.HeaderTimeout = brief, time.Hour, time.Hour })
	h.dial(h.GRPCAddr())
	stream := need.Value(h.rules.CheckPgn(t.Context()))(t)
	h.beginUpload("/v1/games:checkPgn", "1. e4")
	h.waitForMetric(`arbiter_calls_in_flight{method="CheckPgn",transport="grpc"} 1`)
	h.waitForMetric(`arbiter_calls_in_flight{method="CheckPgn",transport="http"} 1`)
	if err := h.stop(); err != nil || !strings.Contains(h.log.String(), "cut off") {
		t.Errorf("Serve returned %v and logged:\n%s", err, h.log)
	}
	if err := stream.RecvMsg(new(arbiterv1.CheckPgnResponse)); err == nil {
		t.Error("the stream got a reply")
	}
}
