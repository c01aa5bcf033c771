package server

import (
	"log/slog"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

func newHTTPServer(config *Config, handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: config.HeaderTimeout,
		ReadTimeout:       config.RequestTimeout,
		WriteTimeout:      config.replyTimeout(),
		IdleTimeout:       config.IdleTimeout,
		// What net/http logs is mostly failed handshakes, which any stranger can cause.
		ErrorLog: slog.NewLogLogger(config.Logger.Handler(), slog.LevelDebug),
	}
}

// httpHandler serves the HTTP port: the API under /v1/, and pages and probes beside it.
type httpHandler struct {
	interceptor *interceptor
	health      *healthService
	routes      *routeTable
	pages       *http.ServeMux
}

func newHTTPHandler(config *Config, rules arbiterv1.RulesServiceServer, in *interceptor, health *healthService) (http.Handler, error) {
	gateway, err := newGateway(config, rules)
	if err != nil {
		return nil, err
	}
	h := &httpHandler{
		interceptor: in,
		health:      health,
		routes:      newRouteTable(in, gateway.serve, checkPgnRoute{config, rules, in}.serve),
		pages:       http.NewServeMux(),
	}
	h.pages.HandleFunc("/", h.refusePage)
	health.registerProbes(h.pages)
	registerOpenAPI(h.pages)
	if !config.NoUI {
		registerUI(h.pages)
	}
	// Replies repeat themselves so much that the fastest level saves nearly as much as any.
	compressed, err := gzhttp.NewWrapper(gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.EnableZstd(false))
	if err != nil {
		return nil, err
	}
	return allowOrigins(config.CORSOrigins, headAsGet(compressed(h)))
}

// headAsGet serves a HEAD as a GET, whose body net/http drops, so that the two have the same headers.
func headAsGet(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodHead {
			r = r.Clone(r.Context())
			r.Method = http.MethodGet
		}
		next.ServeHTTP(w, r)
	})
}

// refusePage answers a request outside the API that no page has taken.
func (h *httpHandler) refusePage(w http.ResponseWriter, r *http.Request) {
	if _, pattern := h.pages.Handler(&http.Request{Method: http.MethodGet, URL: r.URL}); pattern != r.Pattern {
		writeError(w, wrongVerb(w, r, http.MethodGet))
		return
	}
	writeError(w, noRoute(r))
}

func (h *httpHandler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if h.health.draining.Load() {
		// The client moves on now, and does not race the closing of an idle connection later.
		w.Header().Set("Connection", "close")
	}
	if !strings.HasPrefix(r.URL.Path, "/v1/") {
		h.pages.ServeHTTP(w, r)
		return
	}
	route := h.routes.find(r.URL.Path)
	x := &exchange{ResponseWriter: w, request: r, call: newCall(route.method, httpCaller{r})}
	w.Header().Set(requestIDHeader, x.call.id)
	err := h.interceptor.run(r.Context(), &x.call, func() error { return route.serve(x) })
	if err != nil && !x.answered {
		x.refuse(err)
	}
}
