package httpserver

import (
	"compress/gzip"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/service/server/internal/need"
)

func TestRepliesAndPagesAreGzippedForThoseWhoAsk(t *testing.T) {
	h := start(t, nil)
	for _, line := range []string{"GET /v1/moves:list", "GET /v1/variants", "GET /v1/diagram", "GET /openapi.json", "GET /", "POST /v1/games:checkPgn"} {
		t.Run(line, func(t *testing.T) {
			body := ""
			if strings.HasPrefix(line, "POST") {
				body = "1. e4 *"
			}
			plain, packed := h.send(line, body, "Accept-Encoding", "identity, gzip;q=0"), h.send(line, body, "Accept-Encoding", "zstd, gzip")
			if plain.header.Get("Content-Encoding") != "" || packed.header.Get("Content-Encoding") != "gzip" {
				t.Fatalf("got %v and %v", plain.header, packed.header)
			}
			if got := need.Value(io.ReadAll(need.Value(gzip.NewReader(strings.NewReader(packed.body)))(t)))(t); string(got) != plain.body {
				t.Errorf("it unpacks to %.200s", got)
			}
			if !slices.Contains(plain.header["Vary"], "Accept-Encoding") {
				t.Errorf("Vary is %q", plain.header["Vary"])
			}
		})
	}
}

func TestVariantsAreNotSentAgainToAClientThatHasThem(t *testing.T) {
	h, replica := start(t, nil), start(t, nil)
	seen := map[string]bool{"": true}
	for _, line := range []string{"GET /v1/variants", "GET /v1/variants/horde", "GET /v1/variants/atomic"} {
		version := h.send(line, "").header.Get("ETag")
		if seen[version] {
			t.Errorf("%s has the ETag %q", line, version)
		}
		seen[version] = true
		for _, encoding := range []string{"gzip", "identity"} {
			again := replica.send(line, "", "If-None-Match", `"old", `+version, "Accept-Encoding", encoding)
			if again.code != http.StatusNotModified || again.body != "" || again.header.Get("ETag") != version {
				t.Errorf("%s from another replica: %+v", line, again)
			}
		}
		if stale := h.send(line, "", "If-None-Match", `"old"`); stale.code != http.StatusOK || stale.header.Get("Content-Type") != "application/json" {
			t.Errorf("%s with a stale copy: %d %v", line, stale.code, stale.header)
		}
	}
	if reply := h.send("GET /v1/variants/go", "", "If-None-Match", "*"); reply.code != http.StatusNotFound || reply.header.Get("ETag") != "" {
		t.Errorf("an unknown variant got %+v", reply)
	}
}

func TestUntidyLanguageHeaderIsRead(t *testing.T) {
	h := start(t, nil)
	for _, header := range []string{"de,\tfran\xe7ais", "fran\xe7ais,\tde", "fr;\tq=0.1,de\t;q=0.5"} {
		if reply := h.send("POST /v1/moves:apply", `{"move":"Ke2"}`, languageHeader, header); !strings.Contains(reply.body, "Bauer") {
			t.Errorf("%q is not answered in German: %s", header, reply.body)
		}
	}
}

func TestOnlyAGetIsConditional(t *testing.T) {
	h := start(t, nil)
	const line, body = "POST /v1/variants:check", `{"definition": "[mine:chess]"}`
	want := h.send(line, body)
	for name, value := range map[string]string{"If-None-Match": "*", "If-Match": `"other"`, "Range": "bytes=0-9"} {
		if got := h.send(line, body, name, value); got.code != http.StatusOK || got.body != want.body || got.header.Get("ETag") != "" {
			t.Errorf("with %s: got %d with the ETag %q and %.40q", name, got.code, got.header.Get("ETag"), got.body)
		}
	}
}
