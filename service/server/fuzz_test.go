package server

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"google.golang.org/grpc/status"

	"github.com/arbiter/arbiter/service/internal/apierror"
)

// FuzzRoutes holds that whatever a client sends, it gets an answer or one of the API's own errors.
func FuzzRoutes(f *testing.F) {
	routes := slices.Sorted(maps.Keys(releasedRoutes))
	for i := range routes {
		for _, seed := range [][2]string{
			{"variant=medieval&moves=e4&position=startpos", ""},
			{"", `{"variant": "crazyhouse", "position": "4k3/8/8/8/8/8/8/Q~3K3[Pn] w - - 0 1", "moves": ["P@e4"], "move": "N@f3", "color": 2}`},
			{"", `{"variant": "football", "moves": ["K@e1"], "event": "EVENT_FULL_TIME"}`},
			{"", `{"moves": ["e4"], "tags": {"White": "\"\n"}, "result": "1-0"}`},
			{"", `{"games": [{"id": "a", "moves": ["e4", "e4"]}, {"pgn": "1. d4 *"}], "includeMoves": true}`},
			{"", `{"requests": [{"move": "e4", "compact": true}, {"moves": ["e5"]}, null]}`},
			{"color=COLOR_WHITE&maxPositions=50", `{"color": 1, "maxPositions": 50}`},
			{"", `{"game": {"tags": {"A": "b"}, "nodes": [{"move": {"san": "e4"}, "nags": [1]}, {"parent": 7}]}}`},
			{"includeSource=true", "[Event \"\xe9\"]\n1. e4 (1. d4 {"},
		} {
			f.Add(uint8(i), seed[0], seed[1])
		}
	}
	handler := startServer(f, nil).http.Handler
	f.Fuzz(func(t *testing.T, route uint8, query, body string) {
		verb, path, _ := strings.Cut(routes[int(route)%len(routes)], " ")
		request := httptest.NewRequest(verb, strings.Replace(path, "{id}", "horde", 1), strings.NewReader(body))
		request.URL.RawQuery = query
		recorder := httptest.NewRecorder()
		handler.ServeHTTP(recorder, request)

		reply := httpReply{recorder.Code, recorder.Header(), recorder.Body.String()}
		if err := reply.err(); err != nil && (reply.code >= http.StatusInternalServerError || apierror.InfoOf(status.Convert(err)) == nil) {
			t.Fatalf("%s %s: %+v", verb, path, reply)
		}
		for line := range strings.Lines(reply.body) {
			if !utf8.ValidString(line) || strings.Contains(reply.header.Get("Content-Type"), "json") && !json.Valid([]byte(line)) {
				t.Fatalf("%s %s: %q", verb, path, line)
			}
		}
	})
}
