//go:build linux

package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// A call makes the nth call of its kind, and fails unless the answer is the right one.
type call func(ctx context.Context, n int) error

const batchSize = 100

func (t turn) request() *arbiterv1.ApplyMoveRequest {
	return &arbiterv1.ApplyMoveRequest{Position: t.position, Move: t.move, PlayOn: true}
}

func (t turn) requestAsJSON() string {
	return fmt.Sprintf(`{"position": %q, "move": %q, "playOn": true}`, t.position, t.move)
}

// batch returns the requests of the nth batch.
func batch[Request any](turns []turn, n int, request func(turn) Request) []Request {
	requests := make([]Request, batchSize)
	for i := range requests {
		requests[i] = request(turns[(n*batchSize+i)%len(turns)])
	}
	return requests
}

func (s *server) applyMove(turns []turn) call {
	return func(ctx context.Context, n int) error {
		t := turns[n%len(turns)]
		reply, err := arbiterv1.NewRulesServiceClient(s.conn(n)).ApplyMove(ctx, t.request())
		if err == nil && !reply.GetLegal() {
			return fmt.Errorf("%s was refused in %s", t.move, t.position)
		}
		return err
	}
}

func (s *server) applyBatch(turns []turn) call {
	return func(ctx context.Context, n int) error {
		request := &arbiterv1.ApplyMovesRequest{Requests: batch(turns, n, turn.request)}
		reply, err := arbiterv1.NewRulesServiceClient(s.conn(n)).ApplyMoves(ctx, request)
		for _, result := range reply.GetResults() {
			if !result.GetResponse().GetLegal() {
				return fmt.Errorf("a move in a batch was answered with %v", result)
			}
		}
		return err
	}
}

func (s *server) listLegalMoves(turns []turn, compact bool) call {
	return func(ctx context.Context, n int) error {
		t := turns[n%len(turns)]
		request := &arbiterv1.ListLegalMovesRequest{Position: t.position, PlayOn: true, Compact: compact}
		reply, err := arbiterv1.NewRulesServiceClient(s.conn(n)).ListLegalMoves(ctx, request)
		if err == nil && len(reply.GetLegalMoves())+len(reply.GetLegalUci()) == 0 {
			return fmt.Errorf("no move was listed in %s", t.position)
		}
		return err
	}
}

func (s *server) applyMoveAsJSON(turns []turn) call {
	return func(_ context.Context, n int) error {
		return s.postMoves("/v1/moves:apply", turns[n%len(turns)].requestAsJSON(), 1)
	}
}

func (s *server) applyBatchAsJSON(turns []turn) call {
	return func(_ context.Context, n int) error {
		requests := strings.Join(batch(turns, n, turn.requestAsJSON), ",")
		return s.postMoves("/v1/moves:applyBatch", `{"requests": [`+requests+`]}`, batchSize)
	}
}

// postMoves fails unless the reply tells of count moves played.
func (s *server) postMoves(path, request string, count int) error {
	reply, err := s.http.Post(s.url+path, "application/json", strings.NewReader(request))
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err == nil && bytes.Count(body, []byte(`"san"`)) != count {
		return fmt.Errorf("%.200s was answered with %.200s", request, body)
	}
	return err
}
