package server

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

// expectAdmitted accepts the handlers' complaint about an empty request, which no guard makes.
func expectAdmitted(t *testing.T, what string, err error) {
	t.Helper()
	if code := status.Code(err); code != codes.OK && code != codes.InvalidArgument {
		t.Errorf("%s: %v", what, err)
	}
}

func (h *harness) expectHealthy() {
	h.t.Helper()
	reply, err := grpc_health_v1.NewHealthClient(h.conn).Check(h.t.Context(), &grpc_health_v1.HealthCheckRequest{Service: "arbiter.v1.RulesService"})
	if reply.GetStatus() != grpc_health_v1.HealthCheckResponse_SERVING {
		h.t.Errorf("gRPC health: %v, %v", reply, err)
	}
	for _, probe := range []string{"/healthz", "/readyz"} {
		if public, admin := h.send("GET "+probe, "").code, h.admin(probe).code; public != http.StatusOK || admin != http.StatusOK {
			h.t.Errorf("%s: %d on the HTTP port, %d on the metrics port", probe, public, admin)
		}
	}
}

func TestEveryDoorNeedsAKey(t *testing.T) {
	h := startServer(t, func(c *Config) {
		c.APIKeysFile = tempFile(t, byteOrderMark+"first-secret\r\n\r\n#retired-secret\n  second-secret  ")
		c.AccessLog = true
	})
	for _, door := range everyDoor() {
		t.Run(door.name, func(t *testing.T) {
			_, err := door.knock(h)
			expectError(t, err, codes.Unauthenticated, apierror.ReasonUnauthenticated, "Bearer")
			for _, wrong := range []string{"Bearer wrong-secret", "Bearer first-secre", "Bearer", "Basic first-secret", "first-secret", "Bearer #retired-secret"} {
				_, err := door.knock(h, "Authorization", wrong)
				expectError(t, err, codes.Unauthenticated, apierror.ReasonUnauthenticated, "API key")
			}
			for _, right := range []string{"Bearer first-secret", "bearer  second-secret"} {
				_, err := door.knock(h, "Authorization", right)
				expectAdmitted(t, right, err)
			}
		})
	}
	h.expectHealthy()
	if reply := h.send("POST /v1/moves:apply", "{broken"); reply.code != http.StatusUnauthorized || reply.header.Get("WWW-Authenticate") != "Bearer" {
		t.Errorf("a stranger's body was read before the key was checked: %+v", reply)
	}
	h.waitForMetric(fmt.Sprintf(`arbiter_calls_refused_total{guard="api_key"} %d`, 7*len(everyDoor())+1))
	if log := h.log.String(); strings.Contains(log, "secre") {
		t.Errorf("a key was logged:\n%s", log)
	}
}

// turnstile holds handlers until the test lets them go.
type turnstile struct{ entered, open chan struct{} }

func newTurnstile() turnstile { return turnstile{make(chan struct{}, 8), make(chan struct{})} }

func (g turnstile) pass(ctx context.Context) error {
	g.entered <- struct{}{}
	select {
	case <-g.open:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// hold knocks at a door, waits until the handler is running, and returns where its error will come.
func (g turnstile) hold(h *harness, at door) <-chan error {
	done := make(chan error, 1)
	go func() {
		_, err := at.knock(h)
		done <- err
	}()
	<-g.entered
	return done
}

func TestFullServerShedsLoadAtEveryDoor(t *testing.T) {
	gate := newTurnstile()
	h := startStandIn(t, standIn{status: gate.pass}, func(c *Config) { c.MaxInFlight = 2 })
	held := []<-chan error{gate.hold(h, statusDoors[0]), gate.hold(h, statusDoors[1])}
	h.waitForMetric(`arbiter_calls_in_flight{method="GetGameStatus",transport="http"} 1`)
	for _, door := range everyDoor() {
		if _, err := door.knock(h); strings.HasSuffix(door.name, "heckPgn") {
			expectAdmitted(t, "a stream, which has a limit of its own", err)
		} else {
			expectError(t, err, codes.ResourceExhausted, apierror.ReasonRateLimited, "--max-in-flight")
		}
	}
	h.expectHealthy()

	close(gate.open)
	for _, done := range held {
		expectAdmitted(t, "a held call", <-done)
	}
	expectAdmitted(t, "a later call", h.send("GET /v1/variants", "").err())
}

func TestStreamsAreLimitedAcrossTransports(t *testing.T) {
	gate := newTurnstile()
	h := startStandIn(t, standIn{checkPgn: func(s arbiterv1.RulesService_CheckPgnServer) error { return gate.pass(s.Context()) }},
		func(c *Config) { c.Limits.Streams, c.MaxInFlight = 1, 1 })
	done := gate.hold(h, checkPgnDoors[0])
	for _, door := range checkPgnDoors {
		_, err := door.knock(h)
		expectError(t, err, codes.ResourceExhausted, apierror.ReasonRateLimited, "--max-streams")
	}
	if reply := h.send("POST /v1/games:checkPgn", "1. e4 *"); reply.code != http.StatusTooManyRequests || reply.header.Get("Retry-After") != "1" {
		t.Errorf("got %+v, want 429 with Retry-After", reply)
	}
	expectAdmitted(t, "a single move beside the stream", h.send("POST /v1/moves:apply", `{"move": "e4"}`).err())

	close(gate.open)
	expectAdmitted(t, "the held stream", <-done)
	_, err := checkPgnDoors[1].knock(h)
	expectAdmitted(t, "a later stream", err)
}

func TestRefusedGRPCCallCanBeRetried(t *testing.T) {
	h := startServer(t, func(c *Config) { c.APIKeysFile = tempFile(t, "key") })
	var header, trailer metadata.MD
	_, err := h.rules.ListVariants(t.Context(), new(arbiterv1.ListVariantsRequest), grpc.Header(&header), grpc.Trailer(&trailer))
	if err == nil || len(header) > 0 || len(trailer.Get(requestIDKey)) != 1 {
		t.Errorf("got %v, header %v, trailer %v; want a refusal with a trailer alone", err, header, trailer)
	}
}

func TestCORS(t *testing.T) {
	const app, allowed = "https://app.example", "Access-Control-Allow-Origin"
	if got := startServer(t, nil).send("GET /v1/variants", "", "Origin", app).header.Get(allowed); got != "" {
		t.Errorf("with no origins set, %s is allowed", got)
	}
	h := startServer(t, func(c *Config) { c.CORSOrigins, c.APIKeysFile = []string{app + "/"}, tempFile(t, "key") })
	for route := range releasedRoutes {
		verb, path, _ := strings.Cut(route, " ")
		preflight := h.send("OPTIONS "+path, "", "Origin", app, "Access-Control-Request-Method", verb, "Access-Control-Request-Headers", "accept-language,authorization,content-type,if-none-match")
		if preflight.code != http.StatusNoContent || preflight.header.Get(allowed) != app {
			t.Errorf("%s: a preflight with no key got %+v", route, preflight)
		}
		if refusal := h.send(route, "", "Origin", app); refusal.header.Get(allowed) != app || !strings.Contains(refusal.header.Get("Access-Control-Expose-Headers"), requestIDHeader+", Retry-After, Etag") {
			t.Errorf("%s: the page cannot read its error: %+v", route, refusal)
		}
		if got := h.send(route, "", "Origin", "https://other.example").header.Get(allowed); got != "" {
			t.Errorf("%s: another origin got %s", route, got)
		}
	}
}
