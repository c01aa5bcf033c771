//go:build linux

package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	healthv1 "google.golang.org/grpc/health/grpc_health_v1"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// A call makes the nth call of its kind, and fails unless the answer is the right one.
type call func(ctx context.Context, n int) error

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

	kinds := []struct {
		name   string
		call   call
		target target
	}{
		{"ApplyMove over gRPC", s.applyMove(turns), atLeast(0.75)},
		{"ListLegalMoves over gRPC", s.listLegalMoves(turns), atLeast(0.45)},
		{"ApplyMove as JSON", s.applyMoveAsJSON(turns), atLeast(0.3)},
	}
	// Calls that share a connection share their reads and writes too, which makes an empty one much cheaper.
	for _, shape := range []struct {
		name   string
		shared bool
	}{{"all callers on one connection", true}, {"a connection for each caller", false}} {
		s.shared = shape.shared
		trials := []trial{s.efficiency(ctx, s.checkHealth, b.loadTime)}
		for _, kind := range kinds {
			trials = append(trials, s.efficiency(ctx, kind.call, b.loadTime))
		}
		rates, err := inTurn(b.rounds, trials...)
		if err != nil {
			return err
		}
		for i, kind := range kinds {
			b.report.compare(kind.name, "health check, "+shape.name, "%.0f calls/CPU-s", rates[i+1], rates[0], kind.target)
		}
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

func (b *bench) measureStart(ctx context.Context) error {
	times, err := inTurn(b.rounds, func() (float64, error) {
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
	times, err := inTurn(b.rounds, status(moves), status(moves[:plies/10]))
	if err == nil {
		b.report.compare("GetGameStatus, 20,000 plies of crazyhouse", "2,000 plies", "%.1f ms", times[0], times[1], atMost(11))
	}
	return err
}

func (s *server) checkHealth(ctx context.Context, n int) error {
	_, err := healthv1.NewHealthClient(s.conn(n)).Check(ctx, &healthv1.HealthCheckRequest{})
	return err
}

func (s *server) applyMove(turns []turn) call {
	return func(ctx context.Context, n int) error {
		t := turns[n%len(turns)]
		reply, err := arbiterv1.NewRulesServiceClient(s.conn(n)).ApplyMove(ctx, &arbiterv1.ApplyMoveRequest{Position: t.position, Move: t.move, PlayOn: true})
		if err == nil && !reply.GetLegal() {
			return fmt.Errorf("%s was refused in %s", t.move, t.position)
		}
		return err
	}
}

func (s *server) listLegalMoves(turns []turn) call {
	return func(ctx context.Context, n int) error {
		t := turns[n%len(turns)]
		reply, err := arbiterv1.NewRulesServiceClient(s.conn(n)).ListLegalMoves(ctx, &arbiterv1.ListLegalMovesRequest{Position: t.position, PlayOn: true})
		if err == nil && len(reply.GetLegalMoves()) == 0 {
			return fmt.Errorf("no move was listed in %s", t.position)
		}
		return err
	}
}

func (s *server) applyMoveAsJSON(turns []turn) call {
	return func(_ context.Context, n int) error {
		t := turns[n%len(turns)]
		request := fmt.Sprintf(`{"position": %q, "move": %q, "playOn": true}`, t.position, t.move)
		reply, err := s.http.Post(s.url+"/v1/moves:apply", "application/json", strings.NewReader(request))
		if err != nil {
			return err
		}
		defer reply.Body.Close()
		body, err := io.ReadAll(reply.Body)
		if err == nil && !bytes.Contains(body, []byte(t.move)) {
			return fmt.Errorf("%s was answered with %s", request, body)
		}
		return err
	}
}
