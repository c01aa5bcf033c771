package server

import (
	"context"
	"io"
	"net/http"
	"sync/atomic"

	"google.golang.org/grpc/health"
	"google.golang.org/grpc/health/grpc_health_v1"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// healthService answers health checks, over gRPC and HTTP alike. They pass no guard: a busy or
// locked server must not look dead.
type healthService struct {
	*health.Server
	draining atomic.Bool

	watches    context.Context
	endWatches context.CancelFunc
}

func newHealthService() *healthService {
	h := &healthService{Server: health.NewServer()}
	h.SetServingStatus(arbiterv1.RulesService_ServiceDesc.ServiceName, grpc_health_v1.HealthCheckResponse_SERVING)
	h.watches, h.endWatches = context.WithCancel(context.Background())
	return h
}

func (h *healthService) turnReadinessOff() {
	h.draining.Store(true)
	h.Shutdown()
}

// Watch is the standard Watch, but ends at endWatches, so that no watcher holds up a shutdown.
func (h *healthService) Watch(req *grpc_health_v1.HealthCheckRequest, stream grpc_health_v1.Health_WatchServer) error {
	ctx, cancel := context.WithCancel(stream.Context())
	defer cancel()
	defer context.AfterFunc(h.watches, cancel)()
	return h.Server.Watch(req, watchStream{stream, ctx})
}

type watchStream struct {
	grpc_health_v1.Health_WatchServer
	ctx context.Context
}

func (w watchStream) Context() context.Context { return w.ctx }

func (h *healthService) registerProbes(mux *http.ServeMux) {
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "ok\n")
	})
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if h.draining.Load() {
			http.Error(w, "shutting down", http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "ok\n")
	})
}

// closingWhileDraining has a client move on now, and not race the closing of an idle connection later.
func (h *healthService) closingWhileDraining(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if h.draining.Load() {
			w.Header().Set("Connection", "close")
		}
		next.ServeHTTP(w, r)
	})
}
