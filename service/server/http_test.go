package server

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

func TestRoutesAreThoseReleasedAndDocumented(t *testing.T) {
	h, served := startServer(t, func(c *Config) { c.AccessLog = true }), map[string]string{}
	for route := range releasedRoutes {
		_, path, _ := strings.Cut(route, " ")
		refusal := h.send("PUT "+path, "")
		logged := regexp.MustCompile(`request_id=` + refusal.header.Get(requestIDHeader) + ` method=(\w+)`).FindStringSubmatch(h.log.String())
		for verb := range strings.SplitSeq(refusal.header.Get("Allow"), ", ") {
			if verb != http.MethodHead {
				served[verb+" "+path] = logged[1]
			}
		}
	}
	if !maps.Equal(served, releasedRoutes) {
		t.Errorf("served: %v\nreleased: %v", served, releasedRoutes)
	}

	var document struct {
		Paths map[string]map[string]struct{ OperationID string }
	}
	if err := json.Unmarshal([]byte(arbiterv1.OpenAPI()), &document); err != nil {
		t.Fatal(err)
	}
	documented := map[string]string{}
	for path, operations := range document.Paths {
		for verb, operation := range operations {
			documented[strings.ToUpper(verb)+" "+path] = strings.TrimSuffix(strings.TrimPrefix(operation.OperationID, "RulesService_"), "ByQuery")
		}
	}
	if !maps.Equal(documented, releasedRoutes) {
		t.Errorf("in the OpenAPI document: %v\nreleased: %v", documented, releasedRoutes)
	}
}

// postBeforeReading sends a whole request and only then reads, as Python's clients do.
func (h *harness) postBeforeReading(path, body string) httpReply {
	h.t.Helper()
	conn := h.dial(h.HTTPAddr())
	need.Value(fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: test\r\nContent-Length: %d\r\n\r\n%s", path, len(body), body))(h.t)
	return replyFrom(h.t, conn)
}

func replyFrom(t testing.TB, conn io.Reader) httpReply {
	t.Helper()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	return readReply(t, response, err)
}

func TestClientThatSendsEverythingFirstStillGetsItsRefusal(t *testing.T) {
	h, body := startServer(t, nil), strings.Repeat("1. e4 *\n", 2<<20)
	for path, want := range map[string]int{"/v1/games:check": 413, "/v1/games:checkPgn?fen=x": 400, "/v1/games:checkPgn?variant=go": 400} {
		if reply := h.postBeforeReading(path, body); reply.code != want {
			t.Errorf("%s: got %+v, want %d", path, reply, want)
		}
	}
}

func TestEveryWayOfAskingGivesTheSameAnswer(t *testing.T) {
	h := startServer(t, nil)
	want := need.Value(h.rules.ListLegalMoves(t.Context(), &arbiterv1.ListLegalMovesRequest{Moves: []string{"e4", "e5"}, FromSquare: "g1", IncludeBoard: true}))(t)
	if len(want.GetLegalMoves()) != 3 {
		t.Fatalf("over gRPC: %v", want)
	}
	const body = `{"moves": ["e4", "e5"], "fromSquare": "g1", "includeBoard": true}`
	for name, reply := range map[string]httpReply{
		"a body":                     h.send("POST /v1/moves:list", body, "Content-Type", "application/json"),
		"a body of any Content-Type": h.send("POST /v1/moves:list", body, "Content-Type", "what; ever;;", "Accept", "text/html"),
		"a body with a BOM":          h.send("POST /v1/moves:list", byteOrderMark+body+"\r\n"),
		"proto names in a body":      h.send("POST /v1/moves:list", `{"moves": ["e4", "e5"], "from_square": "g1", "include_board": true, "position": null}`),
		"a query":                    h.send("GET /v1/moves:list?moves=e4&moves=e5&fromSquare=g1&includeBoard=true", ""),
		"proto names in a query":     h.send("GET /v1/moves:list?moves=e4&moves=e5&from_square=g1&include_board=1", ""),
	} {
		got := new(arbiterv1.ListLegalMovesResponse)
		if err := protojson.Unmarshal([]byte(reply.body), got); err != nil || !proto.Equal(got, want) {
			t.Errorf("%s: %v: %s", name, err, reply.body)
		}
	}
}

func TestDiagramIsTheImageItself(t *testing.T) {
	h := startServer(t, nil)
	want := need.Value(h.rules.RenderDiagram(t.Context(), &arbiterv1.RenderDiagramRequest{Moves: []string{"e4"}, Orientation: arbiterv1.Color_COLOR_BLACK}))(t)
	reply := h.send("GET /v1/diagram?moves=e4&orientation=COLOR_BLACK", "")
	if reply.body != want.GetSvg() || reply.header.Get("Content-Type") != "image/svg+xml" || !strings.Contains(reply.header.Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("got %+v", reply)
	}
	if head := h.send("HEAD /v1/diagram", ""); head.code != http.StatusOK || head.header.Get("Content-Type") != "image/svg+xml" {
		t.Errorf("HEAD got %+v", head)
	}
	expectError(t, h.send("GET /v1/diagram?moves=e5", "").err(), codes.InvalidArgument, apierror.ReasonIllegalHistory, "moves[0]")
}

func TestNoUILeavesTheAPIAndItsDocument(t *testing.T) {
	h := startServer(t, func(c *Config) { c.NoUI = true })
	for path, want := range map[string]int{"/": 404, "/docs/": 404, "/openapi.json": 200, "/v1/diagram": 200} {
		if got := h.send("GET "+path, "").code; got != want {
			t.Errorf("%s: got %d, want %d", path, got, want)
		}
	}
}
