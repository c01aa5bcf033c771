package httpserver

import (
	"net/http"
	"path"
	"strings"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apidocs"
	"github.com/arbiter/arbiter/service/internal/apiroute"
	"github.com/arbiter/arbiter/service/internal/playground"
)

// contentTypes goes by a path's extension. The system's own table is not
// asked: where it is wrong about JavaScript, browsers refuse to run modules.
var contentTypes = map[string]string{
	"":      "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".pgn":  "text/plain; charset=utf-8",
	".svg":  "image/svg+xml",
}

// newPages serves the API's description, and if ui is set the playground and the API viewer. They
// hold no data, so they need no API key.
func newPages(ui bool) *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if _, forGet := mux.Handler(&http.Request{Method: http.MethodGet, URL: r.URL}); forGet != r.Pattern {
			writeError(w, apiroute.WrongVerb(w.Header(), r.Method, r.URL, http.MethodGet))
		} else {
			writeError(w, apiroute.NoRoute(r.URL))
		}
	})
	registerFiles(mux, map[string][]byte{"/openapi.json": []byte(arbiterv1.OpenAPI())}, "default-src 'none'")
	if ui {
		registerFiles(mux, playground.Files(), playground.ContentSecurityPolicy)
		registerFiles(mux, apidocs.Files(), apidocs.ContentSecurityPolicy)
		viewer, addresses := apidocs.Viewer()
		for _, address := range addresses {
			registerPage(mux, address, apidocs.ContentSecurityPolicy, viewer)
		}
	}
	return mux
}

func registerFiles(mux *http.ServeMux, files map[string][]byte, policy string) {
	for address, content := range files {
		version := versionOf(content)
		registerPage(mux, address, policy, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", contentTypes[path.Ext(address)])
			serveVersioned(w, r, content, version)
		}))
	}
}

// registerPage serves exactly one address, so that any other gets the API's own 404.
func registerPage(mux *http.ServeMux, address, policy string, handler http.Handler) {
	if strings.HasSuffix(address, "/") {
		address += "{$}"
	}
	mux.HandleFunc("GET "+address, func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		// A browser checks its copy each time, so it never mixes the files of two releases.
		header.Set("Cache-Control", "no-cache")
		handler.ServeHTTP(w, r)
	})
}
