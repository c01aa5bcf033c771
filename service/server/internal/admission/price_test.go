package admission

import (
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service"
	"github.com/arbiter/arbiter/service/internal/apijson"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

// peakOf returns the most live memory that work was seen to hold, while the collector ran all the time.
func peakOf(work func()) int {
	read := func(metric string) int {
		sample := []metrics.Sample{{Name: metric}}
		metrics.Read(sample)
		return int(sample[0].Value.Uint64())
	}
	// The collector counts as live all that is allocated while it runs, even garbage. Taking that off errs low.
	live := func() int {
		allocated := read("/gc/heap/allocs:bytes")
		runtime.GC()
		marked := read("/gc/heap/live:bytes")
		return marked - (read("/gc/heap/allocs:bytes") - allocated)
	}
	defer debug.SetGCPercent(debug.SetGCPercent(10))
	live() // Pools empty in two collections.
	before, peak, done := live(), 0, make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	for {
		select {
		case <-done:
			return peak
		default:
			peak = max(peak, live()-before)
		}
	}
}

func TestCostCoversWhatACallHolds(t *testing.T) {
	const dropsEverywhere = "4k3/8/8/8/8/8/8/4K3[QRBNP] w - - 0 1"
	long := slices.Repeat([]string{"Nf3", "Nf6", "Ng1", "Ng8"}, 1000)
	var tree arbiterv1.GameTree
	for i, san := range long {
		tree.Nodes = append(tree.Nodes, &arbiterv1.GameNode{Parent: int32(i), Move: &arbiterv1.Move{San: san}})
	}
	gate, games := newGate(t), service.New(service.Options{})
	for name, request := range map[string]proto.Message{
		"GetGameStatus": &arbiterv1.GetGameStatusRequest{Moves: long, PlayOn: true},
		"ReplayGame":    &arbiterv1.ReplayGameRequest{Moves: long, PlayOn: true},
		"ApplyMoves": &arbiterv1.ApplyMovesRequest{Requests: slices.Repeat([]*arbiterv1.ApplyMoveRequest{
			{Variant: "crazyhouse", Position: dropsEverywhere, Move: "e5", IncludeBoard: true, IncludeLegalMoves: true},
		}, 100)},
		"ApplyMoves/duck": &arbiterv1.ApplyMovesRequest{Requests: slices.Repeat([]*arbiterv1.ApplyMoveRequest{
			{Variant: "duck", Position: "3qk3/2r2r2/1b4b1/8/8/1B4B1/2R2R2/3QK3 b", Move: "Kf8,a8", IncludeLegalMoves: true},
		}, 10)},
		"CheckGames/short":      &arbiterv1.CheckGamesRequest{Pgn: strings.Repeat("1. Ke3 *\n", 1000), SuggestFixes: true},
		"CheckGames/long":       &arbiterv1.CheckGamesRequest{Pgn: strings.Join(long, " "), IncludeMoves: true},
		"CheckGames/variations": &arbiterv1.CheckGamesRequest{Pgn: strings.Repeat("1. e4"+strings.Repeat("(e5)", 20)+" *\n", 500)},
		"ImportGame":            &arbiterv1.ImportGameRequest{Pgn: "e4" + strings.Repeat("(d4)", 8000)},
		"ExportGame":            &arbiterv1.ExportGameRequest{Game: &tree},
		"GetWinnability":        &arbiterv1.GetWinnabilityRequest{Variant: "shogi", Color: arbiterv1.Color_COLOR_WHITE, MaxPositions: 30_000},
	} {
		t.Run(name, func(t *testing.T) {
			name, _, _ := strings.Cut(name, "/")
			method := gate.Method(name, "test")
			wire, held, _ := method.census.Protobuf(need.Value(proto.Marshal(request))(t))
			methods := arbiterv1.RulesService_ServiceDesc.Methods
			handler := methods[slices.IndexFunc(methods, func(m grpc.MethodDesc) bool { return m.MethodName == name })].Handler
			peak := peakOf(func() {
				reply, err := handler(games, t.Context(), func(into any) error { return proto.Unmarshal(wire, into.(proto.Message)) }, nil)
				if err != nil {
					t.Error(err)
					return
				}
				text := apijson.Append(nil, reply.(proto.Message))
				runtime.GC()
				runtime.GC()
				runtime.KeepAlive([]any{reply, text})
			})
			if cost, _ := price(method.path, held, &gate.options.Limits); peak > cost {
				t.Errorf("it holds %d KiB, and costs %d", peak>>10, cost>>10)
			}
		})
	}
}

// allocatedBy counts the whole process, so its test must not run beside others.
func allocatedBy(work func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func TestCostOfAPlyCoversEveryGame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, variant := range rules.Variants() {
		game := need.Value(variant.NewGame(""))(t)
		game.SetPlayOn(true)
		var history []string
		for legal := game.LegalUCI(); len(legal) > 0 && len(history) < 500; legal = game.LegalUCI() {
			history = append(history, legal[random.IntN(len(legal))])
			if err := game.Push(history[len(history)-1]); err != nil {
				t.Fatal(err)
			}
		}
		game = need.Value(variant.NewGame(""))(t)
		game.SetPlayOn(true)
		bytes := allocatedBy(func() {
			for _, move := range history {
				_ = game.Push(move) // It was legal above.
			}
		})
		// As much again is garbage, from lists that have grown.
		if len(history) > 100 && bytes > 2*perPly*len(history) {
			t.Errorf("%s takes %d bytes a ply", variant.ID(), bytes/len(history))
		}
	}
}
