package server

import (
	"io"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/service/internal/apidocs"
	"github.com/arbiter/arbiter/service/internal/playground"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

// everyPage lists the addresses outside the API.
func everyPage() []string {
	_, viewer := apidocs.Viewer()
	return slices.Concat(viewer, slices.Collect(maps.Keys(playground.Files())), slices.Collect(maps.Keys(apidocs.Files())),
		[]string{"/openapi.json", "/healthz", "/readyz"})
}

func TestHeadHasTheHeadersOfGet(t *testing.T) {
	const app = "https://app.example"
	h := startServer(t, func(c *Config) { c.CORSOrigins = []string{app} })
	paths := append(everyPage(), "/nothing", "/v1/nothing", "/v1/diagram?moves=e5")
	for route := range releasedRoutes {
		paths = append(paths, strings.Replace(route[strings.Index(route, "/"):], "{id}", "standard", 1))
	}
	for _, path := range paths {
		for _, encoding := range []string{"identity", "gzip"} {
			ask := func(verb string) httpReply {
				reply := h.send(verb+" "+path, "", "Accept-Encoding", encoding, "Origin", app, "X-Request-Id", "same")
				reply.header.Del("Date")
				return reply
			}
			get, head := ask("GET"), ask("HEAD")
			if head.code != get.code || !reflect.DeepEqual(head.header, get.header) || head.header.Get("Access-Control-Allow-Origin") != app {
				t.Errorf("%s as %s:\n GET %d %v\nHEAD %d %v", path, encoding, get.code, get.header, head.code, head.header)
			}
		}
	}
	preflight := h.send("OPTIONS /v1/variants", "", "Origin", app, "Access-Control-Request-Method", "HEAD", "Access-Control-Request-Headers", "authorization")
	if preflight.header.Get("Access-Control-Allow-Methods") != "HEAD" {
		t.Errorf("a preflight got %+v", preflight)
	}
}

func TestHeadHasNoBody(t *testing.T) {
	h := startServer(t, nil)
	conn := h.dial(h.HTTPAddr())
	need.Value(io.WriteString(conn, "HEAD /v1/variants HTTP/1.1\r\nHost: test\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\r\n"))(t)
	if head, body, _ := strings.Cut(string(need.Value(io.ReadAll(conn))(t)), "\r\n\r\n"); !strings.HasPrefix(head, "HTTP/1.1 200") || body != "" {
		t.Errorf("got %s, and then %d bytes", head, len(body))
	}
}

func TestAllowListsHeadWhereverItListsGet(t *testing.T) {
	h := startServer(t, nil)
	allowed := map[string]string{"/v1/moves:list": "GET, HEAD, POST", "/v1/variants/horde": "GET, HEAD", "/v1/moves:apply": "POST"}
	for _, page := range everyPage() {
		allowed[page] = "GET, HEAD"
	}
	for path, want := range allowed {
		if reply := h.send("PUT "+path, ""); reply.code != http.StatusMethodNotAllowed || reply.header.Get("Allow") != want {
			t.Errorf("%s: got %d with Allow %q, want 405 with %q", path, reply.code, reply.header.Get("Allow"), want)
		}
	}
	if reply := h.send("PUT /nothing", ""); reply.code != http.StatusNotFound {
		t.Errorf("an unknown page got %+v", reply)
	}
}
