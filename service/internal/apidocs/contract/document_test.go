package contract

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"io"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/arbiter/arbiter/service/server"
)

// document is the OpenAPI document that a server serves, as a judge of replies.
type document struct {
	Paths      map[string]map[string]operation
	Components struct {
		Responses map[string]response
		Schemas   map[string]schema
	}

	schemas *jsonschema.Compiler
	seen    map[string]bool // the responses that were judged, as "method path status"
}

type operation struct {
	Parameters  []parameter
	RequestBody struct{ Content map[string]media }
	Responses   map[string]response
}

type media struct {
	Example json.RawMessage
	Schema  struct {
		Ref string `json:"$ref"`
	}
}

type schema struct {
	Properties map[string]json.RawMessage
	Required   []string
}

type parameter struct {
	Name, In string
	Schema   struct{ Type string }
	Example  any
}

type response struct {
	Ref     string `json:"$ref"`
	Content map[string]*media
	Headers map[string]json.RawMessage
}

// A call is a request, with the path under which the document lists it.
type call struct{ method, path, address, body string }

func readDocument(t *testing.T, srv *server.Server) *document {
	t.Helper()
	_, _, text := send(t, srv, call{method: "get", address: "/openapi.json"})
	d := &document{schemas: jsonschema.NewCompiler(), seen: map[string]bool{}}
	var tree any
	must(t, json.Unmarshal(text, d))
	must(t, json.Unmarshal(text, &tree))
	closeObjects(tree)
	must(t, d.schemas.AddResource("urn:openapi", tree))
	return d
}

// requestSchema returns the schema of a call's JSON body, which is empty if it has none.
func (d *document) requestSchema(t *testing.T, c call) schema {
	t.Helper()
	body, takesJSON := d.Paths[c.path][c.method].RequestBody.Content[jsonType]
	named, found := d.Components.Schemas[strings.TrimPrefix(body.Schema.Ref, "#/components/schemas/")]
	if takesJSON && !found {
		t.Errorf("the request of %s has no named schema", c.path)
	}
	return named
}

// closeObjects makes a field that a schema does not list an error. The
// document itself leaves replies open, so that they can grow.
func closeObjects(node any) {
	object, _ := node.(map[string]any)
	if object["type"] == "object" && object["additionalProperties"] == nil {
		object["additionalProperties"] = false
	}
	for _, child := range object {
		closeObjects(child)
	}
}

// check makes a call, and fails unless the reply has the wanted status and is as the document says.
func (d *document) check(t *testing.T, srv *server.Server, c call, wantStatus int) {
	t.Helper()
	status, header, body := send(t, srv, c)
	if status != wantStatus {
		t.Fatalf("%s %s gives %d, want %d: %s", c.method, c.address, status, wantStatus, body)
	}
	code := strconv.Itoa(status)
	described, ok := d.Paths[c.path][c.method].Responses[code]
	if !ok {
		t.Fatalf("%s %s gives %d, which is not listed", c.method, c.address, status)
	}
	d.seen[c.method+" "+c.path+" "+code] = true

	place := pointer("paths", c.path, c.method, "responses", code)
	if name, ok := strings.CutPrefix(described.Ref, "#/components/responses/"); ok {
		described, place = d.Components.Responses[name], pointer("components", "responses", name)
	}
	for name := range described.Headers {
		if header.Get(name) == "" {
			t.Errorf("%s %s: the header %s is missing", c.method, c.address, name)
		}
	}
	mediaType, _, _ := mime.ParseMediaType(header.Get("Content-Type"))
	if described.Content[mediaType] == nil {
		t.Fatalf("%s %s gives %s, which is not listed", c.method, c.address, mediaType)
	}
	place += pointer("content", mediaType, "schema")
	switch mediaType {
	case "image/svg+xml":
		must(t, xml.Unmarshal(body, new(struct{})))
	case "application/x-ndjson":
		d.validate(t, place, slices.Collect(bytes.Lines(body))...)
	default:
		d.validate(t, place, body)
	}
}

// validate checks JSON texts against the schema at a place in the document.
func (d *document) validate(t *testing.T, place string, texts ...[]byte) {
	t.Helper()
	schema, err := d.schemas.Compile("urn:openapi#" + place)
	must(t, err)
	for _, text := range texts {
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		must(t, err)
		if err := schema.Validate(value); err != nil {
			t.Errorf("%v\nin %.300s", err, text)
		}
	}
}

// pointer joins names into a JSON Pointer.
func pointer(names ...string) string {
	var joined strings.Builder
	for _, name := range names {
		joined.WriteString("/" + url.PathEscape(strings.ReplaceAll(name, "/", "~1")))
	}
	return joined.String()
}

func send(t *testing.T, srv *server.Server, c call) (status int, header http.Header, body []byte) {
	t.Helper()
	address := "http://" + srv.HTTPAddr() + c.address
	request, err := http.NewRequestWithContext(t.Context(), strings.ToUpper(c.method), address, strings.NewReader(c.body))
	must(t, err)
	reply, err := http.DefaultClient.Do(request)
	must(t, err)
	defer reply.Body.Close()
	body, err = io.ReadAll(reply.Body)
	must(t, err)
	return reply.StatusCode, reply.Header, body
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
