//go:build linux

package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os/exec"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

// server is a running `arbiter serve` on loopback, with its clients.
type server struct {
	process *exec.Cmd
	url     string
	conns   []*grpc.ClientConn // one for each caller
	metrics string
	http    *http.Client
	ready   time.Duration // from starting it to its first answer on /readyz
}

func (b *bench) startServer(ctx context.Context) (*server, error) {
	const anyPort = "127.0.0.1:0"
	s := &server{
		process: exec.CommandContext(ctx, b.arbiter, "serve", "--http-addr", anyPort, "--grpc-addr", anyPort, "--metrics-addr", anyPort, "--pprof"),
		http:    &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: callers, DisableCompression: true}, Timeout: time.Minute},
	}
	stdout, err := s.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	start := time.Now()
	if err := s.process.Start(); err != nil {
		return nil, err
	}
	if err := s.connect(bufio.NewScanner(stdout)); err != nil {
		s.stop()
		return nil, err
	}
	s.ready = time.Since(start)
	return s, nil
}

// connect reads where the server listens from what it prints.
func (s *server) connect(lines *bufio.Scanner) error {
	for s.metrics == "" {
		if !lines.Scan() {
			return errors.New("the server ended before it said where it listens")
		}
		switch fields := strings.Fields(lines.Text()); {
		case len(fields) == 2 && fields[0] == "HTTP":
			s.url = fields[1]
		case len(fields) == 2 && fields[0] == "gRPC":
			for range callers {
				conn, err := grpc.NewClient(fields[1], grpc.WithTransportCredentials(insecure.NewCredentials()))
				if err != nil {
					return err
				}
				s.conns = append(s.conns, conn)
			}
		case len(fields) == 2 && fields[0] == "metrics":
			s.metrics = strings.TrimSuffix(fields[1], "/metrics")
		}
	}
	reply, err := s.http.Get(s.url + "/readyz")
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return fmt.Errorf("/readyz answered %s", reply.Status)
	}
	return nil
}

// conn returns the connection for the nth call.
func (s *server) conn(n int) *grpc.ClientConn {
	return s.conns[n%callers]
}

func (s *server) stop() {
	for _, conn := range s.conns {
		_ = conn.Close()
	}
	_ = s.process.Process.Kill()
	_ = s.process.Wait() // reports only that it was killed
}

func (s *server) pid() int { return s.process.Process.Pid }
