package device

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/testserver"
)

func TestEveryUnaryRPCIsOffered(t *testing.T) {
	d := New()
	for _, method := range arbiterv1.RulesService_ServiceDesc.Methods {
		if d.rpcs[method.MethodName] == nil {
			t.Errorf("rpcsOf lacks %s", method.MethodName)
		}
	}
}

func TestRepliesAreTheServers(t *testing.T) {
	type row struct{ name, verb, target, body string }
	d, base := New(), "http://"+testserver.Start(t).HTTPAddr()
	rows := []row{
		{"a move", "POST", "/v1/moves:apply", `{"move": "e4"}`},
		{"a refusal", "POST", "/v1/moves:apply", `{"moves": ["e4"], "move": "Ke7"}`},
		{"a byte order mark", "POST", "/v1/games:status", "\uFEFF {}\n"},
		{"an unknown field", "POST", "/v1/games:status", `{"fen": ""}`},
		{"a lone surrogate", "POST", "/v1/moves:apply", `{"move": "\ud800"}`},
		{"a list is counted before it is decoded", "POST", "/v1/games:status", `{"moves": [` + strings.Repeat("1,", 200_000) + `1]}`},
		{"a body past the limit", "POST", "/v1/games:status", strings.Repeat(" ", d.MostBytes()+1)},
		{"records", "POST", "/v1/games:check", `{"pgn": "1. e4 e5 2. Ke3 *"}`},
		{"a definition", "POST", "/v1/variants:check", `{"definition": "[mine:chess]\ncastling = maybe"}`},
		{"a parameter of a POST", "POST", "/v1/moves:list?variant=shogi", ""},
		{"a variant", "GET", "/v1/variants/%73hogi", ""},
		{"an unknown variant", "GET", "/v1/variants/go", ""},
		{"all variants", "GET", "/v1/variants", ""},
		{"the wrong verb", "GET", "/v1/moves:apply", ""},
		{"no route", "GET", "/v1/nothing", ""},
	}
	for path, route := range d.routes {
		if !route.RPC.IsStreamingClient() {
			rows = append(rows, row{"an empty POST to " + path, "POST", path, ""})
		}
	}
	for _, row := range rows {
		t.Run(row.name, func(t *testing.T) {
			request, _ := http.NewRequestWithContext(t.Context(), row.verb, base+row.target, strings.NewReader(row.body))
			request.Header.Set("Accept-Language", "de")
			want, err := http.DefaultClient.Do(request)
			if err != nil {
				t.Fatal(err)
			}
			defer want.Body.Close()
			body, _ := io.ReadAll(want.Body)

			got := d.Fetch(row.verb, row.target, []byte(row.body), "de")
			if got.Status != want.StatusCode || string(got.Body) != string(body) {
				t.Errorf("got %d %.300s\nwant %d %.300s", got.Status, got.Body, want.StatusCode, body)
			}
			for _, name := range []string{"Content-Type", "Allow"} {
				if got.Header[name] != want.Header.Get(name) {
					t.Errorf("%s: got %q, want %q", name, got.Header[name], want.Header.Get(name))
				}
			}
		})
	}
}

func TestWhatNeedsTheServerSaysSo(t *testing.T) {
	for target, verb := range map[string]string{"/v1/games:checkPgn": "POST", "/v1/moves:list?variant=shogi": "GET", "/v1/diagram": "GET"} {
		if got := New().Fetch(verb, target, nil, ""); got.Status != http.StatusMethodNotAllowed || !strings.Contains(string(got.Body), "needs the server") {
			t.Errorf("%s: got %d %s", target, got.Status, got.Body)
		}
	}
}

func TestABadEscapeIsRefused(t *testing.T) {
	got := New().Fetch("GET", "/v1/variants/%zz", nil, "")
	if got.Status != http.StatusBadRequest || !strings.Contains(string(got.Body), "%zz") {
		t.Errorf("got %d %s", got.Status, got.Body)
	}
}

func TestAPanicIsAnInternalError(t *testing.T) {
	got := answer(func(Header) (proto.Message, error) { panic("oops") })
	if got.Status != http.StatusInternalServerError || !strings.Contains(string(got.Body), `"code":13`) {
		t.Errorf("got %d %s", got.Status, got.Body)
	}
}
