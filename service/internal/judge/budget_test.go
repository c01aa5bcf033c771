package judge

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

type tab struct{ bytes int }

func (b *tab) Reserve(_ context.Context, bytes int, _ bool) error {
	b.bytes = max(b.bytes, bytes)
	return nil
}

func TestOnlyACallThatCompilesPaysForIt(t *testing.T) {
	j := New(Options{})
	var first, second tab
	for _, budget := range []*tab{&first, &second} {
		if _, err := j.GetGameStatus(WithBudget(t.Context(), budget), &arbiterv1.GetGameStatusRequest{Definition: camels}, nil); err != nil {
			t.Fatal(err)
		}
	}
	if first.bytes <= readBytes(camels) || second.bytes != 0 {
		t.Errorf("the first call paid %d bytes, and the second %d", first.bytes, second.bytes)
	}
}

func TestALongListIsPaidForOnceInAnyGame(t *testing.T) {
	j := New(Options{})
	for _, definition := range []string{"", "[mine:duck]"} {
		move := &arbiterv1.ApplyMoveRequest{Definition: definition, Position: "3qk3/2r2r2/1b4b1/8/8/1B4B1/2R2R2/3QK3 b", Move: "Kf8,a8"}
		if definition == "" {
			move.Variant = "duck"
		}
		if _, err := j.ApplyMove(t.Context(), move, nil); err != nil { // It is compiled from now on.
			t.Fatal(err)
		}
		move.IncludeLegalMoves = true
		var alone, inBatch tab
		reply, err := j.ApplyMove(WithBudget(t.Context(), &alone), move, nil)
		if moves := len(reply.GetLegalMoves()); err != nil || moves <= quickMoves || alone.bytes < moves<<10 {
			t.Errorf("%q: %d moves cost %d bytes, with error %v", definition, moves, alone.bytes, err)
		}
		batch := &arbiterv1.ApplyMovesRequest{Requests: []*arbiterv1.ApplyMoveRequest{move}}
		if _, err := j.ApplyMoves(WithBudget(t.Context(), &inBatch), batch, nil); err != nil || inBatch.bytes != 0 {
			t.Errorf("%q: a batch paid %d bytes more, with error %v", definition, inBatch.bytes, err)
		}
	}
}

func TestReadingTakesNoMoreThanItsEstimate(t *testing.T) {
	liveBytes := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	children := crowded()
	for i := range 20 {
		children += fmt.Sprintf("[c%d:crowded]\n", i)
	}
	j := New(Options{})
	j.catalog.Define(camels)
	for name, text := range map[string]string{"one line": "[a:chess]", "large": crowded(), "children": children, "faults": "[a]\n" + strings.Repeat("x=\n", 10_000)} {
		before := liveBytes()
		defined := j.catalog.Define(text)
		if taken := liveBytes() - before; taken > readBytes(text) {
			t.Errorf("%s: took %d bytes for an estimate of %d", name, taken, readBytes(text))
		}
		runtime.KeepAlive(defined)
	}
}
