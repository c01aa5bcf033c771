package server

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/rs/cors"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// smallBodyBytes is how much of an unread body net/http discards by itself.
const smallBodyBytes = 256 << 10

func newHTTPServer(config *Config, handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: config.HeaderTimeout,
		ReadTimeout:       config.RequestTimeout,
		// Both clocks start together, and a request that took all its time still needs a reply.
		WriteTimeout: 2 * config.RequestTimeout,
		IdleTimeout:  config.IdleTimeout,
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
	h.pages.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { writeError(w, noRoute(r)) })
	health.registerProbes(h.pages)
	registerOpenAPI(h.pages)
	if !config.NoUI {
		registerUI(h.pages)
	}
	return allowOrigins(config.CORSOrigins, h)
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
	err := h.interceptor.run(x.call, func() error { return route.serve(x) })
	if err != nil && !x.answered {
		x.refuse(err)
	}
}

// exchange is one call over HTTP.
type exchange struct {
	http.ResponseWriter
	request *http.Request
	query   url.Values
	call    call

	bodyRead bool  // nothing is left of the request's body
	answered bool  // the route has itself told the client of its error
	err      error // what the gateway would have answered
}

// Write hides the error of a client that has gone, which the gateway would log past our logger.
// Where it matters, Flush reports it.
func (x *exchange) Write(body []byte) (int, error) {
	_, _ = x.ResponseWriter.Write(body)
	return len(body), nil
}

// verb returns the request's method. A HEAD is served as a GET, whose body net/http drops.
func (x *exchange) verb() string {
	if x.request.Method == http.MethodHead {
		return http.MethodGet
	}
	return x.request.Method
}

// refuse sends an error. Many clients read nothing until they have sent everything, and would see
// only a broken connection, so what is left of a large body is discarded, within --request-timeout.
func (x *exchange) refuse(err error) {
	r := x.request
	if x.bodyRead || r.ProtoMajor > 1 || 0 <= r.ContentLength && r.ContentLength < smallBodyBytes {
		writeError(x, err)
		return
	}
	control := x.fullDuplex()
	writeError(x, err)
	if control.Flush() == nil {
		_, _ = io.Copy(io.Discard, r.Body)
	}
}

// fullDuplex allows reading after the reply has begun. Otherwise HTTP/1 drops the rest of the
// upload and reports a clean end.
func (x *exchange) fullDuplex() *http.ResponseController {
	control := http.NewResponseController(x.ResponseWriter)
	if x.request.ProtoMajor == 1 {
		_ = control.EnableFullDuplex() // It fails only for a writer that is not net/http's.
		// If the upload breaks off, its remains must not be read as the next request.
		x.Header().Set("Connection", "close")
	}
	return control
}

func setBodyHeaders(w http.ResponseWriter, contentType string, size int) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(size))
	w.Header().Set("X-Content-Type-Options", "nosniff")
}

type httpCaller struct{ request *http.Request }

func (c httpCaller) header(name string) []string { return c.request.Header[name] }
func (c httpCaller) remoteAddr() string          { return c.request.RemoteAddr }

// allowOrigins lets the pages of other origins call next. A preflight carries no key, so it is
// answered before the guards.
func allowOrigins(entries []string, next http.Handler) (http.Handler, error) {
	var origins []string
	for _, entry := range entries {
		origin := strings.TrimSuffix(strings.TrimSpace(entry), "/")
		if origin == "" {
			continue
		}
		if u, err := url.Parse(origin); origin != "*" && (err != nil || u.Host == "" || !strings.EqualFold(origin, u.Scheme+"://"+u.Host)) {
			return nil, flagError("cors-origins", fmt.Errorf("%q is not an origin such as https://app.example.com, or *", entry))
		}
		origins = append(origins, origin)
	}
	if len(origins) == 0 {
		return next, nil
	}
	return cors.New(cors.Options{
		AllowedOrigins: origins,
		AllowedMethods: []string{http.MethodGet, http.MethodPost},
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{requestIDHeader, "Retry-After"},
		MaxAge:         7200,
	}).Handler(next), nil
}
