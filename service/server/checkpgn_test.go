package server

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

// echo stands in for CheckPgn. It reports each chunk as a game's source, so that a reply is as
// large as its upload and shows whether any of it was lost.
func echo(stream arbiterv1.RulesService_CheckPgnServer) error {
	for {
		request, err := stream.Recv()
		if errors.Is(err, io.EOF) {
			return stream.Send(&arbiterv1.CheckPgnResponse{Summary: new(arbiterv1.Summary)})
		}
		if err == nil && len(request.GetChunk()) > 0 {
			err = stream.Send(&arbiterv1.CheckPgnResponse{Reports: []*arbiterv1.GameReport{{Source: string(request.GetChunk())}}})
		}
		if err != nil {
			return err
		}
	}
}

// moreThanSocketsHold is an upload whose echo cannot wait in the kernel's buffers.
func moreThanSocketsHold() string { return strings.Repeat("01234567", 3<<20) }

// ndjson is a reply of checkPgn, taken apart.
type ndjson struct {
	sources []string
	summary bool
	err     error
}

func parseNDJSON(t *testing.T, reply httpReply) ndjson {
	t.Helper()
	if reply.code != http.StatusOK || reply.header.Get("Content-Type") != "application/x-ndjson" {
		t.Fatalf("got %d %s: %.200s", reply.code, reply.header.Get("Content-Type"), reply.body)
	}
	var parsed ndjson
	for text := range strings.Lines(reply.body) {
		var line struct {
			Report  *struct{ Source string }
			Summary *struct{}
			Error   json.RawMessage
		}
		if err := json.Unmarshal([]byte(text), &line); err != nil || parsed.summary || parsed.err != nil {
			t.Fatalf("a line is broken (%v), or follows the last: %.200s", err, text)
		}
		if line.Report != nil {
			parsed.sources = append(parsed.sources, line.Report.Source)
		}
		if parsed.summary = line.Summary != nil; line.Error != nil {
			parsed.err = parseStatus(string(line.Error))
		}
	}
	return parsed
}

func expectWholeEcho(t *testing.T, reply httpReply, upload string) {
	t.Helper()
	got := parseNDJSON(t, reply)
	if echoed := strings.Join(got.sources, ""); echoed != upload || !got.summary {
		t.Errorf("%d of %d bytes came back; summary %t, error %v", len(echoed), len(upload), got.summary, got.err)
	}
}

// beginUpload promises a long body and sends only its start.
func (h *harness) beginUpload(path, start string) *bufio.Reader {
	h.t.Helper()
	conn := h.dial(h.HTTPAddr())
	need.Value(fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: test\r\nContent-Length: 1000000\r\n\r\n%s", path, start))(h.t)
	return bufio.NewReader(conn)
}

func TestCheckPgnOverHTTPTakesOptionsFromTheQuery(t *testing.T) {
	reply := startServer(t, nil).send("POST /v1/games:checkPgn?problemsOnly=true&includeSource=true", "1. e4 e5 *\n\n1. e4 e4 *\n")
	if got := parseNDJSON(t, reply); len(got.sources) != 1 || !strings.Contains(got.sources[0], "e4 e4") || !got.summary {
		t.Errorf("got %s", reply.body)
	}
}

func TestCheckPgnErrorBeforeAnyReportIsAnOrdinaryError(t *testing.T) {
	reply := startServer(t, nil).send("POST /v1/games:checkPgn?variant=go", "1. e4 *")
	expectError(t, reply.err(), codes.InvalidArgument, apierror.ReasonUnknownVariant, "standard")
}

func TestClientThatReadsWhileItUploadsHasNoLimit(t *testing.T) {
	h := startStandIn(t, standIn{checkPgn: echo}, func(c *Config) { c.Limits.RequestBytes, c.Limits.HeldBytes = 100, 100 })
	upload := moreThanSocketsHold()[:2<<20]
	expectWholeEcho(t, h.send("POST /v1/games:checkPgn", upload), upload)
}

func TestClientThatSendsEverythingFirstHasItsRepliesHeld(t *testing.T) {
	t.Parallel()
	h, upload := startStandIn(t, standIn{checkPgn: echo}, nil), moreThanSocketsHold()
	expectWholeEcho(t, h.postBeforeReading("/v1/games:checkPgn", upload), upload)
}

func TestPastTheHeldLimitTheUploadIsDiscardedAndTheReplyEndsWithAnError(t *testing.T) {
	t.Parallel()
	h := startStandIn(t, standIn{checkPgn: echo}, func(c *Config) { c.Limits.HeldBytes = 100_000 })
	upload := strings.Repeat(moreThanSocketsHold(), 3)
	got := parseNDJSON(t, h.postBeforeReading("/v1/games:checkPgn", upload))
	for _, advice := range []string{"problemsOnly", "arbiter check"} {
		expectError(t, got.err, codes.ResourceExhausted, apierror.ReasonLimitExceeded, advice)
	}
	if echoed := strings.Join(got.sources, ""); echoed == "" || !strings.HasPrefix(upload, echoed) {
		t.Errorf("the %d bytes before the error are not the start of the upload", len(echoed))
	}
}

func TestCutOffUploadNeverEndsWithASummary(t *testing.T) {
	h := startStandIn(t, standIn{checkPgn: echo}, nil)
	for name, rest := range map[string]string{
		"short of its length":   "Content-Length: 100\r\n\r\n1. e4 *",
		"with no closing chunk": "Transfer-Encoding: chunked\r\n\r\n7\r\n1. e4 *\r\n",
	} {
		t.Run(name, func(t *testing.T) {
			conn := h.dial(h.HTTPAddr())
			need.Value(io.WriteString(conn, "POST /v1/games:checkPgn HTTP/1.1\r\nHost: test\r\n"+rest))(t)
			if err := conn.CloseWrite(); err != nil {
				t.Fatal(err)
			}
			got := parseNDJSON(t, replyFrom(t, conn))
			expectError(t, got.err, codes.InvalidArgument, apierror.ReasonInvalidRequest, "cut short")
			if strings.Join(got.sources, "") != "1. e4 *" {
				t.Errorf("what came before the cut was reported as %q", got.sources)
			}
		})
	}
}

func TestReportsArriveBeforeTheUploadEnds(t *testing.T) {
	h := startStandIn(t, standIn{checkPgn: echo}, nil)
	reply := h.beginUpload("/v1/games:checkPgn", "early")
	for line := ""; !strings.Contains(line, "early"); {
		line = need.Value(reply.ReadString('\n'))(t)
	}
}

func TestGzippedReportsArriveBeforeTheUploadEnds(t *testing.T) {
	h := startStandIn(t, standIn{checkPgn: echo}, nil)
	body, sender := io.Pipe()
	defer sender.Close()
	go func() { _, _ = io.WriteString(sender, "early") }()
	response, err := h.client.Post("http://"+h.HTTPAddr()+checkPgnPath, "", body)
	if err != nil || response.StatusCode != http.StatusOK || !response.Uncompressed {
		t.Fatalf("got %v, %v; want a reply that came gzipped", response, err)
	}
	defer response.Body.Close()
	need.Value(io.ReadFull(response.Body, make([]byte, len(`{"report":{`))))(t)
}

func TestUploadMayOutlastTheRequestTimeout(t *testing.T) {
	t.Parallel()
	h := startStandIn(t, standIn{checkPgn: echo}, func(c *Config) { c.RequestTimeout = 50 * time.Millisecond })
	body, sender := io.Pipe()
	go func() {
		defer sender.Close()
		for range 3 {
			time.Sleep(100 * time.Millisecond)
			_, _ = io.WriteString(sender, "slow")
		}
	}()
	expectWholeEcho(t, h.fetch(http.MethodPost, "http://"+h.HTTPAddr()+"/v1/games:checkPgn", body), "slowslowslow")
}

func TestHandlerIsCancelledWhenItsHTTPClientGoes(t *testing.T) {
	gate := newTurnstile()
	h := startStandIn(t, standIn{checkPgn: func(stream arbiterv1.RulesService_CheckPgnServer) error {
		for {
			if _, err := stream.Recv(); err != nil {
				return gate.pass(stream.Context())
			}
		}
	}}, nil)
	conn := h.dial(h.HTTPAddr())
	need.Value(io.WriteString(conn, "POST /v1/games:checkPgn HTTP/1.1\r\nHost: test\r\nContent-Length: 1\r\n\r\n*"))(t)
	<-gate.entered
	conn.Close()
	h.waitForMetric(`arbiter_calls_total{code="Canceled",method="CheckPgn",transport="http"} 1`)
}
