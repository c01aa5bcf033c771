package httpserver

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/arbiter/arbiter/service"
	"github.com/arbiter/arbiter/service/internal/limit"
	"github.com/arbiter/arbiter/service/server/internal/admission"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

// harness is the handler on loopback. What needs timeouts, probes or gRPC beside it is tested in package server.
type harness struct {
	t      *testing.T
	server *httptest.Server
}

func start(t *testing.T, configure func(*limit.Values)) harness {
	limits := limit.Values{}.WithDefaults()
	if configure != nil {
		configure(&limits)
	}
	gate := need.Value(admission.New(admission.Options{Logger: slog.Default(), MaxInFlight: 8, Limits: limits}, nil))(t)
	options := Options{RegisterProbes: func(*http.ServeMux) {}, HeldBytes: limits.HeldBytes, StallTimeout: time.Minute}
	server := httptest.NewServer(need.Value(New(service.New(service.Options{Limits: service.Limits(limits)}), gate, options))(t))
	t.Cleanup(server.Close)
	return harness{t, server}
}

// wholeReply is a reply that has been read.
type wholeReply struct {
	code   int
	header http.Header
	body   string
}

// send makes a request such as "POST /v1/moves:apply". The headers are pairs of name and value.
func (h harness) send(line, body string, headers ...string) wholeReply {
	h.t.Helper()
	return h.stream(line, strings.NewReader(body), headers...)
}

func (h harness) stream(line string, body io.Reader, headers ...string) wholeReply {
	h.t.Helper()
	verb, path, _ := strings.Cut(line, " ")
	request := need.Value(http.NewRequestWithContext(h.t.Context(), verb, h.server.URL+path, body))(h.t)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	response, err := h.server.Client().Do(request)
	if err != nil {
		h.t.Fatal(err)
	}
	defer response.Body.Close()
	return wholeReply{response.StatusCode, response.Header, string(need.Value(io.ReadAll(response.Body))(h.t))}
}
