package server

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

func TestRequestIDIsInEveryReplyAndTheAccessLog(t *testing.T) {
	h := startServer(t, func(c *Config) { c.AccessLog = true })
	seen := map[string]bool{"": true}
	for _, door := range everyDoor() {
		id, _ := door.knock(h)
		if seen[id] {
			t.Errorf("%s: the id %q is not new", door.name, id)
		}
		seen[id] = true
		eventually(t, door.name+" in the log", func() bool { return strings.Contains(h.log.String(), "msg=call request_id="+id+" method=") })

		if id, _ := door.knock(h, requestIDHeader, "trace-42"); id != "trace-42" {
			t.Errorf("%s: the client's id became %q", door.name, id)
		}
		if id, _ := door.knock(h, requestIDHeader, `<b> level="ERROR"`); !regexp.MustCompile(`^[0-9a-f]{16}$`).MatchString(id) {
			t.Errorf("%s: an id that is not plain was repeated: %q", door.name, id)
		}
	}
}

func TestAccessLogAndPprofAreOffUnlessAskedFor(t *testing.T) {
	h := startServer(t, nil)
	h.send("GET /v1/variants", "")
	if code := h.admin("/debug/pprof/heap").code; code != http.StatusNotFound {
		t.Errorf("pprof answers %d without --pprof", code)
	}
	if err := h.stop(); err != nil || strings.Contains(h.log.String(), "ListVariants") {
		t.Errorf("Serve returned %v and logged:\n%s", err, h.log)
	}

	h = startServer(t, func(c *Config) { c.Pprof = true })
	if code := h.admin("/debug/pprof/heap").code; code != http.StatusOK {
		t.Errorf("pprof answers %d with --pprof", code)
	}
	for _, private := range []string{"/debug/pprof/heap", "/metrics"} {
		if code := h.send("GET "+private, "").code; code != http.StatusNotFound {
			t.Errorf("%s answers %d on the public port", private, code)
		}
	}
}

func TestFaultOfOursCostsOneCall(t *testing.T) {
	for name, fault := range map[string]func() error{
		"a panic":             func() error { panic("private detail") },
		"an unforeseen error": func() error { return errors.New("private detail") },
	} {
		for _, door := range append(statusDoors, checkPgnDoors...) {
			t.Run(name+"/"+door.name, func(t *testing.T) {
				h := startStandIn(t, standIn{
					status:   func(context.Context) error { return fault() },
					checkPgn: func(arbiterv1.RulesService_CheckPgnServer) error { return fault() },
				}, func(c *Config) { c.MaxInFlight, c.Limits.Streams = 1, 1 })
				id, err := door.knock(h)
				expectError(t, err, codes.Internal, "", id)
				if strings.Contains(err.Error(), "private") {
					t.Errorf("the client was told %v", err)
				}
				eventually(t, "the log", func() bool {
					return strings.Contains(h.log.String(), "request_id="+id) && strings.Contains(h.log.String(), "private detail")
				})
				if name == "a panic" {
					h.waitForMetric("arbiter_panics_total 1")
				}
				expectAdmitted(t, "the next call", h.send("GET /v1/variants", "").err())
			})
		}
	}
}

func TestMetricsCountCallsAndVerdictsButHoldNoClientText(t *testing.T) {
	h := startServer(t, nil)
	need.Value(h.rules.ApplyMove(t.Context(), &arbiterv1.ApplyMoveRequest{Variant: "From Position", Moves: []string{"f3", "e5", "g4"}, Move: "Qh4"}))(t)
	h.send("POST /v1/moves:apply", `{"move": "mischief"}`)
	h.send("POST /v1/moves:apply", `{"variant": "mischief", "move": "e4"}`)
	h.send("POST /v1/moves:apply", `{"mischief": 1}`)
	h.send("POST /v1/games:end", `{"event": "EVENT_AGREEMENT"}`)
	h.send("MISCHIEF /v1/mischief", "")
	for _, line := range []string{
		`arbiter_calls_total{code="OK",method="ApplyMove",transport="grpc"} 1`,
		`arbiter_calls_total{code="OK",method="ApplyMove",transport="http"} 1`,
		`arbiter_calls_total{code="InvalidArgument",method="ApplyMove",transport="http"} 2`,
		`arbiter_calls_total{code="NotFound",method="Unknown",transport="http"} 1`,
		`arbiter_call_duration_seconds_count{code="OK",method="ApplyMove",transport="grpc"} 1`,
		`arbiter_call_duration_seconds_bucket{code="OK",method="ListVariants",transport="grpc",le="2.5e-05"} 0`,
		`arbiter_calls_in_flight{method="ApplyMove",transport="http"} 0`,
		`arbiter_moves_judged_total{reason="legal",variant="standard"} 1`,
		`arbiter_moves_judged_total{reason="unreadable",variant="standard"} 1`,
		`arbiter_endings_total{termination="checkmate",variant="standard"} 1`,
		`arbiter_endings_total{termination="agreement",variant="standard"} 1`,
	} {
		h.waitForMetric(line)
	}
	metrics := h.admin("/metrics").body
	if strings.Contains(strings.ToLower(metrics), "mischief") || !strings.Contains(metrics, "\narbiter_build_info{") || !strings.Contains(metrics, "\ngo_goroutines ") {
		t.Errorf("want build and runtime metrics and no client's text, got:\n%s", metrics)
	}
}
