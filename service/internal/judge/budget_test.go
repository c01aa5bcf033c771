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
