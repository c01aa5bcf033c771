package httpserver

import (
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	spb "google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

func TestBadHTTPRequestGetsTheAPIsError(t *testing.T) {
	h := start(t, func(l *limit.Values) { l.RequestBytes = 10_000 })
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
			body := new(spb.Status)
			if err := protojson.Unmarshal([]byte(reply.body), body); err != nil {
				t.Fatalf("%v: %s", err, reply.body)
			}
			st := status.FromProto(body)
			if reason := apierror.InfoOf(st).GetReason(); st.Code() != test.code || reason != string(test.reason) || !strings.Contains(st.Message(), test.mentions) {
				t.Errorf("got %v %s %q, want %v %s mentioning %q", st.Code(), reason, st.Message(), test.code, test.reason, test.mentions)
			}
		})
	}
}

func TestBodyOfUnknownLengthHasTheSameLimit(t *testing.T) {
	h := start(t, func(l *limit.Values) { l.RequestBytes = 100 })
	for size, want := range map[int]int{100: http.StatusOK, 101: http.StatusRequestEntityTooLarge} {
		chunked := io.MultiReader(strings.NewReader(strings.Repeat(" ", size)))
		if got := h.stream("POST /v1/moves:list", chunked).code; got != want {
			t.Errorf("%d bytes: got %d, want %d", size, got, want)
		}
	}
}

func TestReplyCarriesDefaultsButNoUnsetMessage(t *testing.T) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal([]byte(start(t, nil).send("POST /v1/moves:apply", `{"move": "e5"}`).body), &fields); err != nil {
		t.Fatal(err)
	}
	names := slices.Sorted(maps.Keys(fields))
	if !slices.Equal(names, []string{"changes", "legal", "legalMoves", "legalUci", "rejection", "state"}) || string(fields["legal"]) != "false" || string(fields["changes"]) != "[]" {
		t.Errorf("got %s", fields)
	}
}
