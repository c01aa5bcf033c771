package grpcserver

import (
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
	"github.com/arbiter/arbiter/service/server/internal/admission"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

// harness is a gRPC server on loopback, and its client.
type harness struct {
	t        *testing.T
	addr     string
	conn     *grpc.ClientConn
	rules    arbiterv1.RulesServiceClient
	registry *prometheus.Registry
}

// onBothPaths runs a test with requests read by us, and again with them read by gRPC.
func onBothPaths(t *testing.T, test func(t *testing.T, fallback bool)) {
	t.Run("own reading", func(t *testing.T) { test(t, false) })
	t.Run("fallback", func(t *testing.T) { test(t, true) })
}

// settings are a gate's and a server's together.
type settings struct {
	gate   admission.Options
	server Options
}

func start(t *testing.T, fallback bool, configure func(*settings)) *harness {
	quiet := slog.New(slog.DiscardHandler)
	s := settings{
		admission.Options{Logger: quiet, MaxInFlight: 8, Limits: limit.Values{}.WithDefaults()},
		Options{Logger: quiet, Health: health.NewServer(), HeaderTimeout: time.Minute, RequestTimeout: time.Minute, ReplyTimeout: time.Minute, StallTimeout: time.Minute},
	}
	if configure != nil {
		configure(&s)
	}
	s.server.RequestBytes = s.gate.Limits.RequestBytes
	listener := need.Value(net.Listen("tcp", "127.0.0.1:0"))(t)
	h := &harness{t: t, addr: listener.Addr().String(), registry: prometheus.NewRegistry()}
	server := newServer(service.New(service.Options{}), need.Value(admission.New(s.gate, h.registry))(t), s.server, fallback)
	go func() { _ = server.Serve(listener) }() // If it fails, so do the calls.
	t.Cleanup(server.Stop)
	h.conn = need.Value(grpc.NewClient(h.addr, grpc.WithTransportCredentials(insecure.NewCredentials())))(t)
	t.Cleanup(func() { h.conn.Close() })
	h.rules = arbiterv1.NewRulesServiceClient(h.conn)
	return h
}

// settled waits until no call is running or holds memory, and returns the metrics.
func (h *harness) settled() (metrics string) {
	busy := regexp.MustCompile(`(?m)^arbiter_(calls_in_flight|memory_budget_used_bytes)\S* [^0]`)
	eventually(h.t, "calls to give back what they hold", func() bool {
		recorder := httptest.NewRecorder()
		promhttp.HandlerFor(h.registry, promhttp.HandlerOpts{}).ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, "/", nil))
		metrics = recorder.Body.String()
		return !busy.MatchString(metrics)
	})
	return metrics
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func expectError(t testing.TB, err error, code codes.Code, reason apierror.Reason, mentions string) {
	t.Helper()
	st := status.Convert(err)
	if got := apierror.InfoOf(st).GetReason(); st.Code() != code || got != string(reason) || !strings.Contains(st.Message(), mentions) {
		t.Errorf("got %v %s %q, want %v %s mentioning %q", st.Code(), got, st.Message(), code, reason, mentions)
	}
}

func rawMessage(wire string) *emptypb.Empty {
	raw := new(emptypb.Empty)
	raw.ProtoReflect().SetUnknown([]byte(wire))
	return raw
}
