package server

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	spb "google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/server/internal/admission"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

const (
	checkPgnPath    = "/v1/games:checkPgn"
	requestIDHeader = "X-Request-Id"
	requestIDKey    = "x-request-id"
	languageHeader  = "Accept-Language"
	byteOrderMark   = "\uFEFF"
)

// longEnough is how long a test waits for what should come at once. Only a failing test takes it.
const longEnough = 30 * time.Second

// harness is a real server on loopback, with real clients.
type harness struct {
	*Server
	t      testing.TB
	gate   *admission.Gate
	conn   *grpc.ClientConn
	rules  arbiterv1.RulesServiceClient
	client *http.Client
	log    *lockedBuffer
	// stop shuts the server down, and returns what Serve did.
	stop func() error
}

// standIn is the real service, with any of its parts replaced.
type standIn struct {
	*service.Service
	status    func(context.Context) error
	position  string // of every status, if set
	checkPgn  func(arbiterv1.RulesService_CheckPgnServer) error
	impatient bool // a call that would wait for memory is refused at once
}

func (s standIn) GetGameStatus(ctx context.Context, req *arbiterv1.GetGameStatusRequest) (*arbiterv1.GetGameStatusResponse, error) {
	if s.status != nil {
		if err := s.status(ctx); err != nil {
			return nil, err
		}
	}
	if s.position != "" {
		return &arbiterv1.GetGameStatusResponse{State: &arbiterv1.GameState{Position: s.position}}, nil
	}
	return s.Service.GetGameStatus(ctx, req)
}

func (s standIn) CheckPgn(stream arbiterv1.RulesService_CheckPgnServer) error {
	if s.checkPgn != nil {
		return s.checkPgn(stream)
	}
	return s.Service.CheckPgn(stream)
}

func loopbackConfig() Config {
	config := DefaultConfig()
	config.HTTPAddr, config.GRPCAddr, config.MetricsAddr = "127.0.0.1:0", "127.0.0.1:0", "127.0.0.1:0"
	return config
}

func startServer(t testing.TB, configure func(*Config)) *harness {
	t.Helper()
	return startStandIn(t, standIn{}, configure)
}

func startStandIn(t testing.TB, rules standIn, configure func(*Config)) *harness {
	t.Helper()
	h := &harness{t: t, log: new(lockedBuffer), client: &http.Client{Transport: new(http.Transport), Timeout: longEnough}}
	config := loopbackConfig()
	config.Logger = slog.New(slog.NewTextHandler(h.log, nil))
	if configure != nil {
		configure(&config)
	}
	registry := newRegistry()
	rules.Service = service.New(service.Options{Limits: config.Limits, Catalog: config.Catalog, Metrics: registry})
	guards := config.admission()
	if rules.impatient {
		guards.Patience = 0
	}
	h.gate = need.Value(admission.New(guards, registry))(t)
	h.Server = need.Value(newServer(config, registry, h.gate, rules))(t)

	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- h.Serve(ctx) }()
	h.stop = sync.OnceValue(func() error {
		cancel()
		return <-served
	})
	h.conn = need.Value(grpc.NewClient(h.GRPCAddr(), grpc.WithTransportCredentials(insecure.NewCredentials())))(t)
	h.rules = arbiterv1.NewRulesServiceClient(h.conn)
	t.Cleanup(func() {
		h.conn.Close()
		h.client.CloseIdleConnections()
		if err := h.stop(); err != nil {
			t.Errorf("Serve: %v", err)
		}
	})
	return h
}

// httpReply is a whole reply.
type httpReply struct {
	code   int
	header http.Header
	body   string
}

// send makes a request such as "POST /v1/moves:apply". The headers are pairs of name and value.
func (h *harness) send(line, body string, headers ...string) httpReply {
	h.t.Helper()
	verb, path, _ := strings.Cut(line, " ")
	return h.fetch(verb, "http://"+h.HTTPAddr()+path, strings.NewReader(body), headers...)
}

// invoke makes the gRPC call that a route stands for, and drops its reply.
func (h *harness) invoke(route string, request proto.Message, options ...grpc.CallOption) error {
	return h.conn.Invoke(h.t.Context(), "/arbiter.v1.RulesService/"+releasedRoutes[route], request, new(emptypb.Empty), options...)
}

func (h *harness) admin(path string) httpReply {
	h.t.Helper()
	return h.fetch(http.MethodGet, "http://"+h.MetricsAddr()+path, nil)
}

func (h *harness) fetch(verb, url string, body io.Reader, headers ...string) httpReply {
	h.t.Helper()
	request := need.Value(http.NewRequest(verb, url, body))(h.t)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	response, err := h.client.Do(request)
	return readReply(h.t, response, err)
}

func readReply(t testing.TB, response *http.Response, err error) httpReply {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return httpReply{response.StatusCode, response.Header, string(need.Value(io.ReadAll(response.Body))(t))}
}

// err returns the status in an error's body, or nil for a reply that is no error.
func (r httpReply) err() error {
	if r.code == http.StatusOK {
		return nil
	}
	return parseStatus(r.body)
}

func parseStatus(text string) error {
	st := new(spb.Status)
	if err := protojson.Unmarshal([]byte(text), st); err != nil {
		return status.Errorf(codes.Unknown, "not a status: %s", text)
	}
	return status.ErrorProto(st)
}

// dial opens a bare connection, for a client that misbehaves.
func (h *harness) dial(addr string) *net.TCPConn {
	h.t.Helper()
	conn := need.Value(net.Dial("tcp", addr))(h.t).(*net.TCPConn)
	h.t.Cleanup(func() { conn.Close() })
	if err := conn.SetDeadline(time.Now().Add(longEnough)); err != nil {
		h.t.Fatal(err)
	}
	return conn
}

// waitForMetric waits until the metrics hold a line, since a call is counted after its reply is sent.
func (h *harness) waitForMetric(line string) {
	h.t.Helper()
	eventually(h.t, "the metric "+line, func() bool { return strings.Contains(h.admin("/metrics").body, "\n"+line+"\n") })
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(longEnough); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func expectError(t testing.TB, err error, code codes.Code, reason apierror.Reason, mentions string) {
	t.Helper()
	st := status.Convert(err)
	if got := apierror.InfoOf(st).GetReason(); st.Code() != code || got != string(reason) || !strings.Contains(st.Message(), mentions) {
		t.Errorf("got %v %s %q, want %v %s mentioning %q", st.Code(), got, st.Message(), code, reason, mentions)
	}
}

func tempFile(t testing.TB, contents string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	writeFile(t, path, contents)
	return path
}

func writeFile(t testing.TB, path, contents string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}
