package contract

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/testserver"
	"github.com/arbiter/arbiter/service/server"
)

const (
	jsonType = "application/json"
	checkPgn = "/v1/games:checkPgn"
	// mixedPGN has a game with a warning, and one with each common problem.
	mixedPGN = "1. f3 e5 2. g4 Qh4# 1-0\n\n[White \"A\"]\n\n1. Ke2 *\n\n[Variant \"Go\"]\n\n*\n\n[FEN \"8\"]\n\n*\n\n[White \"B\"]\n\n1. e4 ) *\n"
)

// examples returns the document's own example of each operation.
func (d *document) examples(t *testing.T) []call {
	t.Helper()
	var calls []call
	for path, operations := range d.Paths {
		for method, op := range operations {
			c := call{method, path, path, string(op.RequestBody.Content[jsonType].Example)}
			for _, p := range op.Parameters {
				c = c.withExample(p, p.Example)
			}
			if pgn, ok := op.RequestBody.Content["application/x-chess-pgn"]; ok {
				must(t, json.Unmarshal(pgn.Example, &c.body))
			}
			calls = append(calls, c)
		}
	}
	return calls
}

func post(path, body string) call { return call{"post", path, path, body} }

func (c call) with(parameter string) call {
	separator := "?"
	if strings.Contains(c.address, separator) {
		separator = "&"
	}
	c.address += separator + parameter
	return c
}

func (c call) withExample(p parameter, example any) call {
	switch example := example.(type) {
	case []any:
		for _, item := range example {
			c = c.withExample(p, item)
		}
	case string:
		if p.In == "query" {
			return c.with(p.Name + "=" + url.QueryEscape(example))
		}
		c.address = strings.Replace(c.address, "{"+p.Name+"}", example, 1)
	}
	return c
}

func TestEveryListedResponseIsGivenAsDescribed(t *testing.T) {
	const sizeLimit = 1 << 12
	open := testserver.Start(t, func(config *server.Config) { config.Limits.RequestBytes = sizeLimit })
	locked := testserver.Start(t, testserver.WithKey(t, "openapi-test-key"))
	spent := testserver.Start(t, func(config *server.Config) { config.RateLimit, config.RateBurst = 0.001, 1 })
	send(t, spent, call{method: "get", address: "/v1/variants"})

	d := readDocument(t, open)
	for _, c := range d.examples(t) {
		d.check(t, open, c, http.StatusOK)
		d.check(t, open, c.with("fen=8"), http.StatusBadRequest)
		d.check(t, locked, c, http.StatusUnauthorized)
		d.check(t, spent, c, http.StatusTooManyRequests)
		if _, takesJSON := d.Paths[c.path][c.method].RequestBody.Content[jsonType]; takesJSON {
			d.validate(t, pointer("paths", c.path, c.method, "requestBody", "content", jsonType, "schema"), []byte(c.body))
			d.check(t, open, post(c.path, c.body+strings.Repeat(" ", sizeLimit)), http.StatusRequestEntityTooLarge)
		}
	}
	d.check(t, open, call{"get", "/v1/variants/{id}", "/v1/variants/go", ""}, http.StatusNotFound)

	for path, operations := range d.Paths {
		for method, op := range operations {
			for code := range op.Responses {
				if name := method + " " + path + " " + code; code != "default" && !d.seen[name] {
					t.Errorf("%s is listed, but was never given", name)
				}
			}
		}
	}
}

func TestOnlyTheListedMethodsAreServed(t *testing.T) {
	srv := testserver.Start(t)
	d := readDocument(t, srv)
	for _, c := range d.examples(t) {
		for _, method := range []string{"get", "post", "put", "delete"} {
			if _, listed := d.Paths[c.path][method]; listed {
				continue
			}
			status, _, body := send(t, srv, call{method: method, address: c.address})
			if status != http.StatusMethodNotAllowed {
				t.Errorf("%s %s gives %d, want 405", method, c.address, status)
			}
			d.validate(t, pointer("components", "schemas", "Status"), body)
		}
	}
}

func TestEveryListedParameterAndFieldIsAccepted(t *testing.T) {
	values := map[string]string{
		"variant": "standard", "position": "startpos", "moves": "e4", "fromSquare": "e2", "orientation": "COLOR_BLACK", "size": "100",
		"maxPositions": "10", "pieceLetters": "de", "encoding": "windows-1250",
		"received": "N&variant=bughouse", // Only one board of two receives pieces.
	}
	srv := testserver.Start(t)
	d := readDocument(t, srv)
	for _, c := range d.examples(t) {
		op := d.Paths[c.path][c.method]
		// The values are for the start position, so the example gives only what they do not.
		start := call{c.method, c.path, c.path, c.body}
		for _, p := range op.Parameters {
			if values[p.Name] == "" {
				start = start.withExample(p, p.Example)
			}
		}
		for _, p := range op.Parameters {
			value := values[p.Name]
			if p.Schema.Type == "boolean" {
				value = "true"
			}
			if p.In == "query" && !strings.Contains(start.address, p.Name+"=") {
				d.check(t, srv, start.with(p.Name+"="+value), http.StatusOK)
			}
		}
		for name := range d.requestSchema(t, c).Properties {
			// A null leaves a known field unset, and an unknown one is refused all the same.
			if !strings.Contains(c.body, `"`+name+`"`) {
				d.check(t, srv, post(c.path, fmt.Sprintf(`{%q: null, %s`, name, c.body[1:])), http.StatusOK)
			}
		}
	}
}

func TestARequestMustSendItsRequiredFieldsAndNoOthers(t *testing.T) {
	dependsOnOthers := map[string]string{"/v1/games:check": "pgn", "/v1/games:end": "color"}
	srv := testserver.Start(t)
	d := readDocument(t, srv)
	for _, c := range d.examples(t) {
		request := d.requestSchema(t, c)
		for name := range request.Properties {
			if name == dependsOnOthers[c.path] {
				continue
			}
			var body map[string]any
			must(t, json.Unmarshal([]byte(c.body), &body))
			delete(body, name)
			text, err := json.Marshal(body)
			must(t, err)
			status, _, reply := send(t, srv, post(c.path, string(text)))
			if required := slices.Contains(request.Required, name); required != (status == http.StatusBadRequest) {
				t.Errorf("%s without %s (required: %v) gives %d: %.200s", c.path, name, required, status, reply)
			}
		}
	}
}

func TestCheckPgnIsDescribedAsItIs(t *testing.T) {
	srv := testserver.Start(t)
	op := readDocument(t, srv).Paths[checkPgn]["post"]
	var file, want string
	must(t, json.Unmarshal(op.RequestBody.Content["application/x-chess-pgn"].Example, &file))
	must(t, json.Unmarshal(op.Responses["200"].Content["application/x-ndjson"].Example, &want))
	if _, _, got := send(t, srv, post(checkPgn, file)); string(got) != want {
		t.Errorf("the example gives\n%swhere the document shows\n%s", got, want)
	}
	fields := new(arbiterv1.CheckPgnRequest).ProtoReflect().Descriptor().Fields()
	for i := range fields.Len() {
		name := fields.Get(i).JSONName()
		if name != "chunk" && !slices.ContainsFunc(op.Parameters, func(p parameter) bool { return p.Name == name }) {
			t.Errorf("the parameter %s is not listed", name)
		}
	}
}

func TestRepliesOfEveryShapeFitTheirSchemas(t *testing.T) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write([]byte(mixedPGN))
	must(t, err)
	must(t, writer.Close())

	type row struct {
		name   string
		call   call
		status int
	}
	tests := []row{
		{"a refused move", post("/v1/moves:apply", `{"move": "Ke2", "includeLegalMoves": true}`), 200},
		{"a position's warnings", post("/v1/games:status", `{"position": "4k3/8/8/8/8/8/8/R3K3"}`), 200},
		{"a refused claim", post("/v1/games:end", `{"event": "EVENT_DRAW_CLAIM"}`), 200},
		{"a batch with an error", post("/v1/moves:applyBatch", `{"requests": [{"moves": ["e5"], "move": "e4"}]}`), 200},
		{"an import with faults", post("/v1/games:import", `{"pgn": "1. e4 (1. e5) e5 2. Nf4 Nc6 *", "suggestFixes": true}`), 200},
		{"an import with no game", post("/v1/games:import", `{"pgn": "[Variant \"Go\"] *"}`), 200},
		{"a batch of games", post("/v1/games:check", `{"games": [{"id": "1", "moves": ["e4", "e4"]}], "includeMoves": true}`), 200},
		{"problems in a stream", call{"post", checkPgn, checkPgn + "?includeMoves=true&includeSource=true", mixedPGN}, 200},
		{"a stream that breaks off", post(checkPgn, packed.String()[:packed.Len()-4]), 200},
		{"a file that is not PGN", post(checkPgn, "<!doctype html><html></html>"), 400},
		{"an unknown variant", post("/v1/moves:list", `{"variant": "go"}`), 400},
		{"an invalid position", post("/v1/moves:list", `{"position": "8/8"}`), 400},
		{"an illegal history", post("/v1/moves:list", `{"moves": ["e5"]}`), 400},
		{"a limit passed", post("/v1/moves:apply", `{"move": "`+strings.Repeat("e", 99)+`"}`), 400},
		{"a body that is not JSON", post("/v1/moves:apply", `e4`), 400},
	}
	for _, variant := range rules.Variants() {
		body := fmt.Sprintf(`{"variant": %q, "includeBoard": true}`, variant.ID())
		tests = append(tests, row{"the start of " + variant.ID(), post("/v1/moves:list", body), 200})
	}
	srv := testserver.Start(t)
	d := readDocument(t, srv)
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) { d.check(t, srv, test.call, test.status) })
	}
}
