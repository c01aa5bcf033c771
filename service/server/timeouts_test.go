package server

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/status"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

// brief is a timeout that a test waits out.
const brief = 300 * time.Millisecond

func TestQuietConnectionIsClosed(t *testing.T) {
	for name, test := range map[string]struct {
		configure func(*Config)
		addr      func(*Server) string
		sent      string
	}{
		"slow HTTP headers":       {func(c *Config) { c.HeaderTimeout = brief }, (*Server).HTTPAddr, "GET /v1/variants HTTP/1.1\r\n"},
		"a slow gRPC handshake":   {func(c *Config) { c.HeaderTimeout = brief }, (*Server).GRPCAddr, "PRI * "},
		"an idle HTTP connection": {func(c *Config) { c.IdleTimeout = brief }, (*Server).HTTPAddr, "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := startServer(t, func(c *Config) {
				c.HeaderTimeout, c.RequestTimeout, c.IdleTimeout = time.Hour, time.Hour, time.Hour
				test.configure(c)
			})
			conn := h.dial(test.addr(h.Server))
			need.Value(io.WriteString(conn, test.sent))(t)
			need.Value(io.ReadAll(conn))(t)
		})
	}
}

func TestStalledRequestTimesOut(t *testing.T) {
	t.Parallel()
	h := startServer(t, func(c *Config) { c.RequestTimeout = time.Second })
	overHTTP := h.beginUpload("/v1/moves:apply", `{"move"`)
	overGRPC := need.Value(h.conn.NewStream(t.Context(), &grpc.StreamDesc{ClientStreams: true}, arbiterv1.RulesService_ApplyMove_FullMethodName))(t)

	reply := replyFrom(t, overHTTP)
	expectError(t, reply.err(), codes.DeadlineExceeded, apierror.ReasonLimitExceeded, "--request-timeout")
	if reply.code != http.StatusRequestTimeout {
		t.Errorf("over HTTP: %d", reply.code)
	}
	if err := overGRPC.RecvMsg(new(arbiterv1.ApplyMoveResponse)); status.Code(err) != codes.DeadlineExceeded {
		t.Errorf("over gRPC: %v", err)
	}
}

func TestIdleStreamTimesOut(t *testing.T) {
	t.Parallel()
	h := startServer(t, func(c *Config) { c.StallTimeout = time.Second })
	overHTTP := h.beginUpload("/v1/games:checkPgn", "1. e4")
	_, err := need.Value(h.rules.CheckPgn(t.Context()))(t).Recv()
	expectError(t, err, codes.DeadlineExceeded, apierror.ReasonLimitExceeded, "--stall-timeout")
	expectError(t, replyFrom(t, overHTTP).err(), codes.DeadlineExceeded, apierror.ReasonLimitExceeded, "--stall-timeout")
}

func TestDrippingUploadLosesItsPlace(t *testing.T) {
	t.Parallel()
	h := startServer(t, func(c *Config) { c.StallTimeout = time.Second })
	drip := func(send func() error) {
		for send() == nil {
			time.Sleep(20 * time.Millisecond)
		}
	}
	for _, path := range []string{checkPgnPath, checkPgnPath + "?variant=go"} {
		conn := h.dial(h.HTTPAddr())
		need.Value(fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: test\r\nContent-Length: 1000000\r\n\r\n", path))(t)
		go drip(func() error { _, err := io.WriteString(conn, " "); return err })
	}
	stream := need.Value(h.rules.CheckPgn(t.Context()))(t)
	go drip(func() error { return stream.Send(&arbiterv1.CheckPgnRequest{Chunk: []byte(" ")}) })

	_, err := stream.Recv()
	expectError(t, err, codes.DeadlineExceeded, apierror.ReasonLimitExceeded, "--stall-timeout")
	h.waitForMetric(`arbiter_calls_total{code="DeadlineExceeded",method="CheckPgn",transport="http"} 1`)
	h.waitForMetric(`arbiter_calls_total{code="InvalidArgument",method="CheckPgn",transport="http"} 1`)
	h.expectBudgetFree()
}

func TestStreamThatIsNeverReadTimesOut(t *testing.T) {
	t.Parallel()
	flood := func(stream arbiterv1.RulesService_CheckPgnServer) (err error) {
		reply := &arbiterv1.CheckPgnResponse{Reports: []*arbiterv1.GameReport{{Source: strings.Repeat("x", 1<<16)}}}
		for err == nil {
			err = stream.Send(reply)
		}
		return err
	}
	h := startStandIn(t, standIn{checkPgn: flood}, func(c *Config) { c.StallTimeout, c.Limits.HeldBytes = brief, 1<<20 })
	need.Value(h.rules.CheckPgn(t.Context()))(t)
	h.beginUpload("/v1/games:checkPgn", "")
	h.waitForMetric(`arbiter_calls_total{code="DeadlineExceeded",method="CheckPgn",transport="grpc"} 1`)
	h.waitForMetric(`arbiter_calls_total{code="DeadlineExceeded",method="CheckPgn",transport="http"} 1`)
}

func TestOldGRPCConnectionIsRetiredWithoutCuttingItsStream(t *testing.T) {
	t.Parallel()
	h := startStandIn(t, standIn{checkPgn: echo}, func(c *Config) { c.MaxConnectionAge = brief })
	stream := need.Value(h.rules.CheckPgn(t.Context()))(t)
	eventually(t, "the client to be sent away", func() bool { return h.conn.GetState() != connectivity.Ready })
	time.Sleep(brief)
	if err := stream.CloseSend(); err != nil {
		t.Fatal(err)
	}
	if reply, err := stream.Recv(); reply.GetSummary() == nil {
		t.Errorf("the stream ended with %v, %v", reply, err)
	}
}
