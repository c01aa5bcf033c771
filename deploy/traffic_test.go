//go:build deploy

package deploy_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

var (
	applyMove  = rpc{"ApplyMove", "POST /v1/moves:apply"}
	listMoves  = rpc{"ListLegalMoves", "POST /v1/moves:list"}
	gameStatus = rpc{"GetGameStatus", "POST /v1/games:status"}
)

// everydayCalls reach every RPC, with good input and bad. Each $N becomes a
// number never sent before, so that a server that keeps a client's text grows.
var everydayCalls = []struct {
	name          string
	to            rpc
	request, want string
}{
	{"a legal move", applyMove, `{"moves": ["e4", "e5", "Nf3"], "move": "Nc6", "includeLegalMoves": true}`, `"uci":"b8c6"`},
	{"a mate", applyMove, `{"moves": ["f3", "e5", "g4"], "move": "Qh4"}`, `TERMINATION_CHECKMATE`},
	{"a drop", applyMove, `{"variant": "crazyhouse", "moves": ["e4", "d5", "exd5", "Qxd5"], "move": "P@e4"}`, `MOVE_KIND_DROP`},
	{"an illegal move", applyMove, `{"move": "Ke3"}`, `REJECTION_REASON_ILLEGAL_PATTERN`},
	{"an unreadable move", applyMove, `{"move": "move$N"}`, `REJECTION_REASON_UNREADABLE`},
	{"an illegal history", applyMove, `{"moves": ["e4", "e4"], "move": "d4"}`, `ILLEGAL_HISTORY`},
	{"an unknown variant", applyMove, `{"variant": "game$N", "move": "e4"}`, `UNKNOWN_VARIANT`},
	{"a list of moves", listMoves, `{"variant": "dragonfly"}`, `"uci":"a2a3"`},
	{"an invalid position", listMoves, `{"position": "board$N"}`, `INVALID_POSITION`},
	{"a status", gameStatus, `{"variant": "football", "includeBoard": true}`, `FOOTBALL_PHASE_SETUP`},
	{"a position past its limit", gameStatus, `{"position": "` + strings.Repeat("8/", 400) + `"}`, `LIMIT_EXCEEDED`},
	{"a resignation", rpc{"EndGame", "POST /v1/games:end"}, `{"event": "EVENT_RESIGNATION", "color": "COLOR_WHITE"}`, `OUTCOME_BLACK_WINS`},
	{"an export", rpc{"ReplayGame", "POST /v1/games:replay"}, `{"moves": ["e4", "e5"], "tags": {"Round": "$N"}}`, `1. e4 e5`},
	{"a batch", rpc{"CheckGames", "POST /v1/games:check"}, `{"pgn": "[Variant \"game$N\"]\n\n1. e4 *"}`, `PROBLEM_CODE_UNKNOWN_VARIANT`},
	{"a batch of moves", rpc{"ApplyMoves", "POST /v1/moves:applyBatch"}, `{"requests": [{"move": "e4"}, {"variant": "game$N", "move": "e4"}]}`, `UNKNOWN_VARIANT`},
	{"a search", rpc{"GetWinnability", "POST /v1/games:winnability"}, `{"moves": ["f3", "e5", "g4"], "color": "COLOR_BLACK"}`, `WINNABILITY_WINNABLE`},
	{"a definition", rpc{"CheckDefinition", "POST /v1/variants:check"}, `{"definition": "[game$N:chess]"}`, `"group":"Custom"`},
	{"a game of its own", rpc{"ApplyMove", "POST /v1/moves:apply"}, `{"definition": "[game$N:chess]", "move": "e4"}`, `"legal":true`},
	{"a tree in", rpc{"ImportGame", "POST /v1/games:import"}, `{"pgn": "1. e4 {note$N} (1. d4) *"}`, `"uci":"d2d4"`},
	{"a tree out", rpc{"ExportGame", "POST /v1/games:export"}, `{"game": {"nodes": [{"move": {"uci": "e2e4"}}]}}`, `1. e4`},
	{"the variants", rpc{"ListVariants", "GET /v1/variants"}, `{}`, `"id":"medieval"`},
	{"a variant", rpc{"GetVariant", "GET /v1/variants/horde"}, `{"id": "horde"}`, `"id":"horde"`},
	{"a diagram", rpc{"RenderDiagram", "GET /v1/diagram?moves=e4"}, `{"moves": ["e4"]}`, `</svg>`},
}

// twoGames is a valid game and an invalid one.
const twoGames = `[Event "Mate"]

1. e4 e5 2. Bc4 {A comment.} Nc6 (2... Nf6 3. d3) 3. Qh5 Nf6 4. Qxf7# 1-0

[Event "Illegal"]

1. e4 e5 2. Ke3 *

`

// summaryOf is how the summary begins for a file that repeats twoGames.
func summaryOf(repeats int) string {
	return fmt.Sprintf(`"summary":{"games":%d,"valid":%d,"invalid":%[2]d`, 2*repeats, repeats)
}

func gzipped(text string) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = io.WriteString(writer, text) // a buffer takes every write
	_ = writer.Close()
	return packed.Bytes()
}

// An errand is one call, and fails unless the answer is the right one.
type errand struct {
	name string
	do   func(context.Context) error
}

// everydayErrands are the everyday calls and two uploads, for each client.
func everydayErrands(clients []client) []errand {
	const repeats = 25
	plain := strings.Repeat(twoGames, repeats)
	var errands []errand
	for _, c := range clients {
		for _, call := range everydayCalls {
			errands = append(errands, callErrand(call.name, c, call.to, call.request, call.want))
		}
		errands = append(errands,
			uploadErrand("an upload", c, []byte(plain), summaryOf(repeats)),
			uploadErrand("a gzip upload", c, gzipped(plain), summaryOf(repeats)))
	}
	return errands
}

var serialNumber atomic.Int64

func numbered(text string) string {
	return strings.ReplaceAll(text, "$N", strconv.FormatInt(serialNumber.Add(1), 10))
}

func callErrand(name string, c client, to rpc, request, want string) errand {
	return errand{name + " over " + c.transport(), func(ctx context.Context) error {
		reply, err := c.call(ctx, rpc{to.name, numbered(to.route)}, numbered(request))
		return expect(reply, err, want)
	}}
}

func uploadErrand(name string, c client, file []byte, want string) errand {
	return errand{name + " over " + c.transport(), func(ctx context.Context) error {
		reply, err := c.upload(ctx, bytes.NewReader(file))
		return expect(reply, err, want)
	}}
}

// keyErrands show a guarded replica the right key and a wrong one, each on a connection of its own.
func keyErrands(at addresses, granted access) []errand {
	visit := func(name, transport string, with access, want string) errand {
		return errand{name + " over " + transport, func(ctx context.Context) error {
			c, err := dial(transport, at, with)
			if err != nil {
				return err
			}
			defer c.close()
			return callErrand(name, c, gameStatus, `{}`, want).do(ctx)
		}}
	}
	var errands []errand
	for _, transport := range transports {
		errands = append(errands,
			visit("the right key", transport, granted, `OUTCOME_ONGOING`),
			visit("a wrong key", transport, access{tls: granted.tls, key: "wrong"}, `UNAUTHENTICATED`))
	}
	return errands
}

func runEach(t *testing.T, errands []errand) {
	t.Helper()
	for _, e := range errands {
		if err := e.do(t.Context()); err != nil {
			t.Errorf("%s: %v", e.name, err)
		}
	}
}

func expect(reply string, err error, want string) error {
	if err == nil && !strings.Contains(reply, want) {
		return fmt.Errorf("no %s in the reply that ends %s", want, reply[max(0, len(reply)-400):])
	}
	return err
}

const (
	callsPerSecond = 200
	// callers bounds the calls in flight: a slow server gets less load, not a queue.
	callers = 6
)

// startLoad runs the errands in turn at a fixed rate, and fails the test for each that fails.
// The function that it returns lets the running ones finish and says how many ran.
func startLoad(t *testing.T, errands []errand) (stop func() int) {
	var next, failures atomic.Int64
	var running sync.WaitGroup
	ticker, stopped := time.NewTicker(time.Second/callsPerSecond), make(chan struct{})
	for range callers {
		running.Go(func() {
			for {
				select {
				case <-stopped:
					return
				case <-ticker.C:
				}
				e := errands[int(next.Add(1))%len(errands)]
				ctx, cancel := context.WithTimeout(context.Background(), patience)
				if err := e.do(ctx); err != nil && failures.Add(1) <= 10 {
					t.Errorf("%s: %v", e.name, err)
				}
				cancel()
			}
		})
	}
	stop = sync.OnceValue(func() int {
		close(stopped)
		running.Wait()
		if failures.Load() > 0 {
			t.Errorf("%d of %d calls failed", failures.Load(), next.Load())
		}
		return int(next.Load())
	})
	t.Cleanup(func() { stop() })
	return stop
}
