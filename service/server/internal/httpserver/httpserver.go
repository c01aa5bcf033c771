// Package httpserver serves the rules service as JSON, behind an admission.Gate, and the pages beside it.
package httpserver

import (
	"net/http"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apiroute"
	"github.com/arbiter/arbiter/service/server/internal/admission"
)

// Options configure a handler. Most are the fields of server.Config with the same names.
type Options struct {
	RegisterProbes func(*http.ServeMux)
	NoUI           bool
	CORSOrigins    []string
	HeldBytes      int

	RequestTimeout, StallTimeout time.Duration
}

// handler serves the API under /v1/, and pages and probes beside it.
type handler struct {
	rules     arbiterv1.RulesServiceServer
	options   Options
	routes    apiroute.Table
	endpoints map[*apiroute.Route]endpoint
	pages     *http.ServeMux
}

// New returns the handler of the HTTP port. Pages and probes pass no guard.
func New(rules arbiterv1.RulesServiceServer, gate *admission.Gate, options Options) (http.Handler, error) {
	routes := apiroute.NewTable()
	h := &handler{rules: rules, options: options, routes: routes, endpoints: newEndpoints(routes, gate), pages: newPages(!options.NoUI)}
	options.RegisterProbes(h.pages)
	// Replies repeat themselves so much that the fastest level saves nearly as much as any.
	compressed, err := gzhttp.NewWrapper(gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.EnableZstd(false))
	if err != nil {
		return nil, err
	}
	return allowOrigins(options.CORSOrigins, headAsGet(compressed(h)))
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

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !strings.HasPrefix(r.URL.Path, "/v1/") {
		h.pages.ServeHTTP(w, r)
		return
	}
	route := h.routes.Find(r.URL.Path)
	serving := h.endpoints[route]
	x := &exchange{ResponseWriter: w, request: r, call: serving.method.Begin(caller{r})}
	w.Header().Set(admission.RequestIDHeader, x.call.ID())
	err := x.call.Run(r.Context(), func() (err error) {
		if x.query, err = route.Check(w.Header(), r.Method, r.URL); err != nil {
			return err
		}
		if serving.unary == nil {
			return h.serveCheckPgn(x)
		}
		return h.serveUnary(x, serving.unary)
	})
	if err != nil && !x.answered {
		x.refuse(err)
	}
}
