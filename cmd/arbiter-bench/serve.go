//go:build linux

package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

func (b *bench) measureServer(ctx context.Context) error {
	turns, err := b.middlegames(ctx)
	if err != nil {
		return err
	}
	if err := b.measureStart(ctx); err != nil {
		return err
	}
	s, err := b.startServer(ctx)
	if err != nil {
		return err
	}
	defer s.stop()
	atRest := megabytes(s.pid(), "VmRSS")

	if err := b.measureSavings(ctx, s, turns); err != nil {
		return err
	}
	kinds := []struct {
		name string
		call call
	}{
		{"ApplyMove over gRPC", s.applyMove(turns)},
		{"ListLegalMoves over gRPC", s.listLegalMoves(turns, false)},
		{"ApplyMove as JSON", s.applyMoveAsJSON(turns)},
	}
	for _, kind := range kinds {
		rate, latencies, err := halfLoad(ctx, kind.call, b.loadTime)
		if err != nil {
			return err
		}
		b.report.note(kind.name+" at half load", fmt.Sprintf("%.0f calls/s: p50 %.2f ms, p99 %.2f ms", rate, latencies.median(), latencies.quantile(0.99)))
	}
	b.report.note("Server memory", fmt.Sprintf("%.0f MB at rest, %.0f MB at most under this load", atRest, megabytes(s.pid(), "VmHWM")))
	return b.measureHistory(ctx, s)
}

// measureSavings finds what batches and compact lists save the server.
func (b *bench) measureSavings(ctx context.Context, s *server, turns []turn) error {
	for _, row := range []struct {
		work, against, format string
		ours, theirs          call
		size                  float64
		goal                  target
	}{
		{"batches of 100 over gRPC", "single calls", "%.0f moves/CPU-s", s.applyBatch(turns), s.applyMove(turns), batchSize, atLeast(3)},
		{"batches of 100 as JSON", "single calls", "%.0f moves/CPU-s", s.applyBatchAsJSON(turns), s.applyMoveAsJSON(turns), batchSize, atLeast(3)},
		{"compact ListLegalMoves over gRPC", "the full list", "%.0f calls/CPU-s", s.listLegalMoves(turns, true), s.listLegalMoves(turns, false), 1, atLeast(1.4)},
	} {
		rates, err := b.inTurn(s.efficiency(ctx, row.ours, row.size, b.loadTime), s.efficiency(ctx, row.theirs, 1, b.loadTime))
		if err != nil {
			return err
		}
		b.report.compare(row.work, row.against, row.format, rates[0], rates[1], row.goal)
	}
	return nil
}

func (b *bench) measureStart(ctx context.Context) error {
	times, err := b.inTurn(func() (float64, error) {
		s, err := b.startServer(ctx)
		if err != nil {
			return 0, err
		}
		s.stop()
		return milliseconds(s.ready), nil
	})
	if err == nil {
		b.report.note("From start to ready", fmt.Sprintf("%.0f ms", times[0].median()))
	}
	return err
}

// measureHistory takes crazyhouse, where no move is irreversible and so all of a history counts for repetition.
func (b *bench) measureHistory(ctx context.Context, s *server) error {
	const plies = 20_000
	moves, err := randomGame("crazyhouse", plies, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		return err
	}
	client := arbiterv1.NewRulesServiceClient(s.conn(0))
	status := func(history []string) trial {
		return func() (float64, error) {
			// Both lengths replay the same number of plies, and so meet as many garbage collections.
			calls, start := 40*plies/len(history), time.Now()
			for range calls {
				if _, err := client.GetGameStatus(ctx, &arbiterv1.GetGameStatusRequest{Variant: "crazyhouse", Moves: history}); err != nil {
					return 0, err
				}
			}
			return milliseconds(time.Since(start)) / float64(calls), nil
		}
	}
	times, err := b.inTurn(status(moves), status(moves[:plies/10]))
	if err == nil {
		b.report.compare("GetGameStatus, 20,000 plies of crazyhouse", "2,000 plies", "%.1f ms", times[0], times[1], atMost(11))
	}
	return err
}
