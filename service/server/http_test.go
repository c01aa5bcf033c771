package server

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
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

func TestBadHTTPRequestGetsTheAPIsError(t *testing.T) {
	h := startServer(t, func(c *Config) { c.Limits.RequestBytes = 10_000 })
	const invalid = apierror.ReasonInvalidRequest
	for _, test := range []struct {
		name, line, body string
		httpCode         int
		code             codes.Code
		reason           apierror.Reason
		mentions         string
	}{
		{"an unknown field is named", "POST /v1/moves:list", `{"fen": "x"}`, 400, codes.InvalidArgument, invalid, `"fen"`},
		{"an unknown nested field is named", "POST /v1/games:check", `{"games": [{"fen": "x"}]}`, 400, codes.InvalidArgument, invalid, `"fen"`},
		{"an unknown enum name is named", "POST /v1/games:end", `{"event": "surrender"}`, 400, codes.InvalidArgument, invalid, "surrender"},
		{"an enum's values are listed", "POST /v1/moves:apply", `{"color": "white"}`, 400, codes.InvalidArgument, invalid, "COLOR_WHITE, COLOR_BLACK"},
		{"an enum's values are listed for a query", "GET /v1/diagram?orientation=black", "", 400, codes.InvalidArgument, invalid, `"black"; it takes COLOR_WHITE`},
		{"an unknown enum number is named", "POST /v1/games:end", `{"event": 99}`, 400, codes.InvalidArgument, invalid, "99"},
		{"a field of the wrong type is named", "POST /v1/moves:apply", `{"move": 4}`, 400, codes.InvalidArgument, invalid, "move"},
		{"a list sent as text is named", "POST /v1/moves:list", `{"moves": "e4 e5"}`, 400, codes.InvalidArgument, invalid, "e4 e5"},
		{"a field may not come twice", "POST /v1/moves:apply", `{"move": "e4", "move": "d4"}`, 400, codes.InvalidArgument, invalid, "duplicate"},
		{"JSON must be whole", "POST /v1/moves:apply", `{"move": "e4"`, 400, codes.InvalidArgument, invalid, "JSON"},
		{"nothing may follow the JSON", "POST /v1/moves:list", `{} {"variant": "horde"}`, 400, codes.InvalidArgument, invalid, "JSON"},
		{"a body is an object", "POST /v1/moves:list", `null`, 400, codes.InvalidArgument, invalid, "JSON"},
		{"a form is not JSON", "POST /v1/moves:list", `variant=horde`, 400, codes.InvalidArgument, invalid, "JSON"},
		{"a body is UTF-8", "POST /v1/moves:apply", "{\"move\": \"\xe9\"}", 400, codes.InvalidArgument, invalid, "UTF-8"},
		{"bytes outside a string are echoed safely", "POST /v1/moves:apply", "\xff\xfe{\x00", 400, codes.InvalidArgument, invalid, "JSON"},
		{"an unknown parameter is named", "GET /v1/moves:list?fen=x", "", 400, codes.InvalidArgument, invalid, `"fen"`},
		{"a parameter's name is echoed safely", "GET /v1/moves:list?%E9=x", "", 400, codes.InvalidArgument, invalid, "parameter"},
		{"no parameter goes beside a body", "POST /v1/moves:list?variant=horde", "{}", 400, codes.InvalidArgument, invalid, `"variant"`},
		{"a path variable is no parameter", "GET /v1/variants/horde?id=standard", "", 400, codes.InvalidArgument, invalid, `"id"`},
		{"a chunk is no parameter", "POST /v1/games:checkPgn?chunk=AA", "", 400, codes.InvalidArgument, invalid, `"chunk"`},
		{"an option of checkPgn has a type", "POST /v1/games:checkPgn?problemsOnly=perhaps", "", 400, codes.InvalidArgument, invalid, "perhaps"},
		{"a parameter has a type", "GET /v1/moves:list?playOn=perhaps", "", 400, codes.InvalidArgument, invalid, "perhaps"},
		{"a single parameter may not come twice", "GET /v1/moves:list?variant=horde&variant=atomic", "", 400, codes.InvalidArgument, invalid, "variant"},
		{"a parameter is UTF-8", "GET /v1/games:status?position=%E9", "", 400, codes.InvalidArgument, invalid, "position: not valid UTF-8"},
		{"a broken escape is not dropped", "GET /v1/games:status?position=%zz", "", 400, codes.InvalidArgument, invalid, "%zz"},
		{"a query has a limit", "GET /v1/games:status?" + strings.Repeat("moves=e4&", 10_001), "", 400, codes.InvalidArgument, apierror.ReasonLimitExceeded, "POST"},
		{"a GET's body is not dropped", "GET /v1/games:status", `{"moves": ["e4"]}`, 400, codes.InvalidArgument, invalid, "query"},
		{"a path is echoed safely", "GET /v1/variants/%E9", "", 404, codes.NotFound, apierror.ReasonUnknownVariant, "standard"},
		{"a colon is part of an id", "GET /v1/variants/horde:list", "", 404, codes.NotFound, apierror.ReasonUnknownVariant, "horde:list"},
		{"an unknown route is 404", "GET /v1/nothing", "", 404, codes.NotFound, invalid, "/v1/nothing"},
		{"an unknown page is 404 too", "GET /nothing", "", 404, codes.NotFound, invalid, "/nothing"},
		{"a wrong method is 405", "GET /v1/moves:apply", "", 405, codes.Unimplemented, invalid, "POST"},
		{"a form does not reach a GET route", "POST /v1/variants", "a=b", 405, codes.Unimplemented, invalid, "GET"},
		{"a body too large is 413", "POST /v1/moves:list", strings.Repeat(" ", 10_001), 413, codes.ResourceExhausted, apierror.ReasonLimitExceeded, "10000 bytes"},
	} {
		t.Run(test.name, func(t *testing.T) {
			reply := h.send(test.line, test.body, "Content-Type", "application/x-www-form-urlencoded", "X-HTTP-Method-Override", "GET")
			if reply.code != test.httpCode || reply.header.Get("Content-Type") != "application/json" {
				t.Errorf("got %d %s, want %d as JSON", reply.code, reply.header.Get("Content-Type"), test.httpCode)
			}
			expectError(t, reply.err(), test.code, test.reason, test.mentions)
		})
	}
}

func TestBodyOfUnknownLengthHasTheSameLimit(t *testing.T) {
	h := startServer(t, func(c *Config) { c.Limits.RequestBytes = 100 })
	for size, want := range map[int]int{100: http.StatusOK, 101: http.StatusRequestEntityTooLarge} {
		chunked := io.MultiReader(strings.NewReader(strings.Repeat(" ", size)))
		if got := h.fetch(http.MethodPost, "http://"+h.HTTPAddr()+"/v1/moves:list", chunked).code; got != want {
			t.Errorf("%d bytes: got %d, want %d", size, got, want)
		}
	}
}

// postBeforeReading sends a whole request and only then reads, as Python's clients do.
func (h *harness) postBeforeReading(path, body string) httpReply {
	h.t.Helper()
	conn := h.dial(h.HTTPAddr())
	need(fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: test\r\nContent-Length: %d\r\n\r\n%s", path, len(body), body))(h.t)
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
	want := need(h.rules.ListLegalMoves(t.Context(), &arbiterv1.ListLegalMovesRequest{Moves: []string{"e4", "e5"}, FromSquare: "g1", IncludeBoard: true}))(t)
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

func TestReplyCarriesDefaultsButNoUnsetMessage(t *testing.T) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal([]byte(startServer(t, nil).send("POST /v1/moves:apply", `{"move": "e5"}`).body), &fields); err != nil {
		t.Fatal(err)
	}
	names := slices.Sorted(maps.Keys(fields))
	if !slices.Equal(names, []string{"changes", "legal", "legalMoves", "legalUci", "rejection", "state"}) || string(fields["legal"]) != "false" || string(fields["changes"]) != "[]" {
		t.Errorf("got %s", fields)
	}
}

func TestDiagramIsTheImageItself(t *testing.T) {
	h := startServer(t, nil)
	want := need(h.rules.RenderDiagram(t.Context(), &arbiterv1.RenderDiagramRequest{Moves: []string{"e4"}, Orientation: arbiterv1.Color_COLOR_BLACK}))(t)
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
