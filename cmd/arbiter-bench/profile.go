//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"
)

// profileServer writes a CPU profile of a server that answers the benchmark's calls, for `make pgo`.
func (b *bench) profileServer(ctx context.Context, path string) error {
	const seconds = 20
	turns, err := b.middlegames(ctx)
	if err != nil {
		return err
	}
	s, err := b.startServer(ctx)
	if err != nil {
		return err
	}
	defer s.stop()

	calls := []call{s.applyMove(turns), s.listLegalMoves(turns, false), s.listLegalMoves(turns, true), s.applyMoveAsJSON(turns)}
	loaded := make(chan error)
	go func() {
		_, err := load(ctx, func(ctx context.Context, n int) error { return calls[n%len(calls)](ctx, n) }, seconds*time.Second, 0)
		loaded <- err
	}()
	err = s.download(fmt.Sprintf("%s/debug/pprof/profile?seconds=%d", s.metrics, seconds), path)
	return errors.Join(err, <-loaded)
}

func (s *server) download(url, path string) error {
	reply, err := s.http.Get(url)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err != nil || reply.StatusCode != http.StatusOK {
		return errors.Join(err, fmt.Errorf("%s answered %s", url, reply.Status))
	}
	return os.WriteFile(path, body, 0o600)
}
