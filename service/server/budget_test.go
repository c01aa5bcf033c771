package server

import (
	"bytes"
	"context"
	"io"
	"math"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/encoding/gzip"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/census"
	"github.com/arbiter/arbiter/service/server/internal/admission"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

// shuffle returns a history of that many plies, which is legal with playOn.
func shuffle(plies int) []string {
	return slices.Repeat([]string{"Nf3", "Nf6", "Ng1", "Ng8"}, plies/4)
}

func asJSON(request proto.Message) string { return protojson.MarshalOptions{}.Format(request) }

type nobody struct{}

func (nobody) Header(string) []string { return nil }
func (nobody) RemoteAddr() string     { return "" }

// occupy has calls of a method take memory until one would have to wait. They keep it until the
// function that it returns is called.
func (h *harness) occupy(method string, take func(context.Context, *admission.Call) error) (release func()) {
	noWait, cancel := context.WithCancel(h.t.Context())
	cancel()
	var held []admission.Holdings
	for err := error(nil); err == nil; {
		call := h.gate.Method(method, "test").Begin(nobody{})
		err = call.Run(noWait, func() (err error) {
			if err = take(noWait, &call); err == nil {
				held = append(held, call.HandOver(math.MaxInt))
			}
			return err
		})
	}
	return func() {
		for i := range held {
			held[i].Release()
		}
	}
}

// holding is a request that has been counted.
func holding(held census.Tally) func(context.Context, *admission.Call) error {
	return func(ctx context.Context, call *admission.Call) error {
		return call.Admit(ctx, func(*census.Census) (census.Tally, error) { return held, nil })
	}
}

func (h *harness) occupyMediumShare() (release func()) {
	return h.occupy("ApplyMove", holding(census.Tally{Bytes: 256<<10 + 1})) // the least that needs it
}

func (h *harness) occupyLargeShare() (release func()) {
	return h.occupy("ApplyMove", holding(census.Tally{Bytes: h.config.Limits.MemoryBytes}))
}

func (h *harness) expectBudgetFree() {
	h.t.Helper()
	for _, name := range []string{"requests", "medium", "large", "uploads"} {
		h.waitForMetric(`arbiter_memory_budget_used_bytes{share="` + name + `"} 0`)
	}
}

func TestOnlyCostlyCallsNeedTheBudget(t *testing.T) {
	h := startStandIn(t, standIn{impatient: true}, nil)
	h.occupy("ApplyMove", func(ctx context.Context, call *admission.Call) error {
		_, err := call.Read(ctx, bytes.NewReader(make([]byte, call.MostBytes())), call.MostBytes(), nil)
		return err
	})
	h.occupyMediumShare()
	h.occupyLargeShare()
	move := &arbiterv1.ApplyMoveRequest{Moves: shuffle(600), PlayOn: true, Move: "e4", IncludeLegalMoves: true}
	for _, test := range []struct {
		name, route string
		request     proto.Message
		costly      bool
	}{
		{"a move in a long game is plain", "POST /v1/moves:apply", move, false},
		{"a huge history is not", "POST /v1/moves:apply", &arbiterv1.ApplyMoveRequest{Moves: shuffle(4000), Move: "e4"}, true},
		{"nor is a large request", "POST /v1/moves:apply", &arbiterv1.ApplyMoveRequest{Variant: strings.Repeat(" ", 1<<20)}, true},
		{"a replay costs more than its history", "POST /v1/games:replay", &arbiterv1.ReplayGameRequest{Moves: shuffle(600)}, true},
		{"a batch costs by its size", "POST /v1/moves:applyBatch", &arbiterv1.ApplyMovesRequest{Requests: slices.Repeat([]*arbiterv1.ApplyMoveRequest{{}}, 100)}, true},
		{"a search costs by its effort", "POST /v1/games:winnability", new(arbiterv1.GetWinnabilityRequest), true},
		{"a small search is plain", "POST /v1/games:winnability", &arbiterv1.GetWinnabilityRequest{MaxPositions: 100}, false},
		{"records cost by their text", "POST /v1/games:check", &arbiterv1.CheckGamesRequest{Pgn: strings.Repeat("e4 *\n", 2000)}, true},
		{"so does an import", "POST /v1/games:import", &arbiterv1.ImportGameRequest{Pgn: strings.Join(shuffle(1000), " ")}, true},
		{"an export costs by its nodes", "POST /v1/games:export", &arbiterv1.ExportGameRequest{Game: &arbiterv1.GameTree{Nodes: slices.Repeat([]*arbiterv1.GameNode{{}}, 1000)}}, true},
	} {
		t.Run(test.name, func(t *testing.T) {
			var header metadata.MD
			for transport, err := range map[string]error{
				"JSON":         h.send(test.route, asJSON(test.request)).err(),
				"chunked JSON": h.fetch(http.MethodPost, "http://"+h.HTTPAddr()+test.route[len("POST "):], io.MultiReader(strings.NewReader(asJSON(test.request)))).err(),
				"gRPC":         h.invoke(test.route, test.request, grpc.Header(&header)),
				"gzipped gRPC": h.invoke(test.route, test.request, grpc.UseCompressor(gzip.Name)),
			} {
				if test.costly {
					expectError(t, err, codes.ResourceExhausted, apierror.ReasonRateLimited, "--memory-budget")
				} else {
					expectAdmitted(t, transport, err)
				}
			}
			if test.costly && len(header) > 0 {
				t.Error("the refusal has a header, so gRPC would not retry it")
			}
		})
	}
}

func TestOnlyALongListOfMovesNeedsTheBudget(t *testing.T) {
	const open = "3qk3/2r2r2/1b4b1/8/8/1B4B1/2R2R2/3QK3 b"
	long := map[string]proto.Message{
		"POST /v1/moves:list":  &arbiterv1.ListLegalMovesRequest{Variant: "duck", Position: open},
		"POST /v1/moves:apply": &arbiterv1.ApplyMoveRequest{Variant: "duck", Position: open, Move: "Kf8,a8", IncludeLegalMoves: true},
	}
	h := startStandIn(t, standIn{impatient: true}, nil)
	release := h.occupyMediumShare()
	need.Value(h.rules.ListLegalMoves(t.Context(), &arbiterv1.ListLegalMovesRequest{Variant: "duck"}))(t)
	need.Value(h.rules.ListLegalMoves(t.Context(), &arbiterv1.ListLegalMovesRequest{Variant: "duck", Position: open, Compact: true}))(t)
	for route, request := range long {
		expectError(t, h.invoke(route, request), codes.ResourceExhausted, apierror.ReasonRateLimited, "--memory-budget")
	}
	release()
	for route, request := range long {
		if err := h.invoke(route, request); err != nil {
			t.Errorf("%s: %v", route, err)
		}
		h.expectBudgetFree()
	}
}

func TestSearchesForFixesKeepNoQuickCallWaiting(t *testing.T) {
	h := startStandIn(t, standIn{impatient: true}, nil)
	check := &arbiterv1.CheckGamesRequest{Pgn: strings.Repeat("e4 *\n", 1000), SuggestFixes: true}
	h.occupy("CheckGames", func(ctx context.Context, call *admission.Call) error {
		return call.Admit(ctx, func(counter *census.Census) (census.Tally, error) {
			_, held, err := counter.Protobuf(need.Value(proto.Marshal(check))(t))
			return held, err
		})
	})
	expectAdmitted(t, "EndGame", h.invoke("POST /v1/games:end", new(arbiterv1.EndGameRequest)))
	expectAdmitted(t, "a check without fixes", h.invoke("POST /v1/games:check", &arbiterv1.CheckGamesRequest{Pgn: check.Pgn}))
}

func TestCostlyCallWaitsItsTurnAndGivesItBack(t *testing.T) {
	h := startServer(t, func(c *Config) { c.RequestTimeout = time.Hour })
	release := h.occupyLargeShare()
	replay := &arbiterv1.ReplayGameRequest{Moves: shuffle(8000), PlayOn: true}
	done := make(chan error)
	go func() { done <- h.invoke("POST /v1/games:replay", replay) }()
	go func() { done <- h.send("POST /v1/games:replay", asJSON(replay)).err() }()
	gone, leave := context.WithCancel(t.Context())
	go func() { _, _ = h.rules.ReplayGame(gone, replay) }()
	h.waitForMetric(`arbiter_calls_in_flight{method="ReplayGame",transport="grpc"} 2`)
	h.waitForMetric(`arbiter_calls_in_flight{method="ReplayGame",transport="http"} 1`)

	need.Value(h.rules.EndGame(t.Context(), &arbiterv1.EndGameRequest{Event: arbiterv1.Event_EVENT_AGREEMENT}))(t)
	leave()
	h.waitForMetric(`arbiter_calls_total{code="Canceled",method="ReplayGame",transport="grpc"} 1`)
	release()
	for range 2 {
		if err := <-done; err != nil {
			t.Error(err)
		}
	}
	h.expectBudgetFree()
}

func TestWaitingCallsLeavePlacesInFlight(t *testing.T) {
	h := startServer(t, func(c *Config) { c.RequestTimeout, c.MaxInFlight = time.Hour, 4 })
	defer h.occupyLargeShare()()
	replay := &arbiterv1.ReplayGameRequest{Moves: shuffle(4000)}
	done := make(chan error, 2)
	for range 2 { // One of them may wait.
		go func() { done <- h.invoke("POST /v1/games:replay", replay) }()
	}
	expectError(t, <-done, codes.ResourceExhausted, apierror.ReasonRateLimited, "--memory-budget")
	h.waitForMetric(`arbiter_calls_refused_total{guard="memory"} 1`)
	h.waitForMetric(`arbiter_calls_in_flight{method="ReplayGame",transport="grpc"} 1`)
}

func TestPromisedBodyTakesNoMemoryFromOthers(t *testing.T) {
	h := startStandIn(t, standIn{impatient: true}, nil)
	for range 50 { // Each promises a megabyte.
		h.beginUpload("/v1/games:check", "{")
	}
	h.waitForMetric(`arbiter_calls_in_flight{method="CheckGames",transport="http"} 50`)
	need.Value(h.rules.ReplayGame(t.Context(), &arbiterv1.ReplayGameRequest{Moves: shuffle(8000), PlayOn: true}))(t)
}

func TestCallLargerThanTheBudgetRunsAlone(t *testing.T) {
	h := startServer(t, func(c *Config) { c.Limits.MemoryBytes = 1 << 10 })
	need.Value(h.rules.ReplayGame(t.Context(), &arbiterv1.ReplayGameRequest{Moves: shuffle(8000), PlayOn: true}))(t)
	if got := parseNDJSON(t, h.send("POST /v1/games:checkPgn", packZstd(t, "1. e4 *"))); !got.summary {
		t.Errorf("the upload ended with %v", got.err)
	}
	h.expectBudgetFree()
}

func packZstd(t testing.TB, text string) string {
	var packed bytes.Buffer
	writer := need.Value(zstd.NewWriter(&packed))(t)
	need.Value(io.WriteString(writer, text))(t)
	writer.Close()
	return packed.String()
}

func TestZstdUploadNeedsRoomForItsWindow(t *testing.T) {
	h := startStandIn(t, standIn{impatient: true}, nil)
	other := h.gate.Method("CheckPgn", "test").Begin(nobody{})
	if backlog := other.Backlog(); !backlog.Resize(h.config.Limits.MemoryBytes/16*10 - h.config.Limits.WindowBytes) {
		t.Fatal("the share of uploads is smaller than the manual says")
	}
	if reply := h.send("POST /v1/games:checkPgn", `[Event "Plain"] 1. e4 *`); reply.code != http.StatusOK {
		t.Errorf("a plain file got %+v", reply)
	}
	packed := packZstd(t, "1. e4 *")
	expectError(t, h.send("POST /v1/games:checkPgn", packed).err(), codes.ResourceExhausted, apierror.ReasonRateLimited, "--memory-budget")

	stream := need.Value(h.rules.CheckPgn(t.Context()))(t)
	for _, chunk := range []string{packed[:1], packed[1:]} {
		_ = stream.Send(&arbiterv1.CheckPgnRequest{Chunk: []byte(chunk)}) // A failure comes out of Recv.
	}
	_, err := stream.Recv()
	expectError(t, err, codes.ResourceExhausted, apierror.ReasonRateLimited, "--memory-budget")
}

func TestHeldRepliesCountAgainstTheBudget(t *testing.T) {
	t.Parallel()
	h := startStandIn(t, standIn{checkPgn: echo}, func(c *Config) { c.Limits.MemoryBytes = 16 << 20 })
	got := parseNDJSON(t, h.postBeforeReading("/v1/games:checkPgn", strings.Repeat(moreThanSocketsHold(), 3)))
	expectError(t, got.err, codes.ResourceExhausted, apierror.ReasonRateLimited, "--memory-budget")
	h.expectBudgetFree()
}

func TestUnreadReplyDoesNotKeepItsPlace(t *testing.T) {
	t.Parallel()
	for name, ask := range map[string]func(*harness) io.Reader{
		"HTTP": func(h *harness) io.Reader {
			conn := h.dial(h.HTTPAddr())
			need.Value(io.WriteString(conn, "GET /v1/games:status HTTP/1.1\r\nHost: test\r\n\r\n"))(h.t)
			return conn
		},
		"gRPC": func(h *harness) io.Reader {
			transport := &http.Transport{Protocols: new(http.Protocols)}
			transport.Protocols.SetUnencryptedHTTP2(true)
			const emptyMessage = "\x00\x00\x00\x00\x00"
			url := "http://" + h.GRPCAddr() + arbiterv1.RulesService_GetGameStatus_FullMethodName
			return need.Value((&http.Client{Transport: transport}).Post(url, "application/grpc", strings.NewReader(emptyMessage)))(h.t).Body //nolint:bodyclose // The server cuts it.
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			gate, huge := newTurnstile(), moreThanSocketsHold()
			close(gate.open)
			h := startStandIn(t, standIn{status: gate.pass, position: huge}, func(c *Config) { c.RequestTimeout, c.MaxInFlight = time.Second, 1 })
			reply := ask(h)
			<-gate.entered
			eventually(t, "its place to be free", func() bool { return h.send("GET /v1/variants/horde", "").code == http.StatusOK })
			if read, _ := io.Copy(io.Discard, reply); read >= int64(len(huge)) {
				t.Error("the reply was kept after its place was given up")
			}
		})
	}
}
