package service

import (
	"context"
	"testing"

	"github.com/prometheus/client_golang/prometheus"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// hotPath is a call that a live game makes, with the most allocations that it may take.
type hotPath struct {
	call   func() error
	allocs float64
}

func hotPaths() map[string]hotPath {
	const middlegame = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 4 9"
	s, ctx := New(Options{Metrics: prometheus.NewRegistry()}), context.Background()
	apply := &arbiterv1.ApplyMoveRequest{Position: middlegame, Move: "Qc2"}
	list := &arbiterv1.ListLegalMovesRequest{Position: middlegame}
	return map[string]hotPath{
		"ApplyMove":      {func() error { _, err := s.ApplyMove(ctx, apply); return err }, 14},
		"ListLegalMoves": {func() error { _, err := s.ListLegalMoves(ctx, list); return err }, 10},
	}
}

func TestHotPathsAllocateLittle(t *testing.T) {
	for name, path := range hotPaths() {
		// The least of many runs, because a pool may drop its game at any time, and under -race does.
		least := path.allocs + 1
		for range 50 {
			least = min(least, testing.AllocsPerRun(1, func() {
				if err := path.call(); err != nil {
					t.Fatal(err)
				}
			}))
		}
		if least > path.allocs {
			t.Errorf("%s makes more than %v allocations", name, path.allocs)
		}
	}
}

func BenchmarkHandlers(b *testing.B) {
	for name, path := range hotPaths() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := path.call(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
