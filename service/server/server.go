// Package server serves the rules service over gRPC and JSON, behind the same guards, with
// metrics, health checks and graceful shutdown.
//
//	srv, err := server.Listen(server.DefaultConfig())
//	if err != nil {
//		return err
//	}
//	return srv.Serve(ctx)
package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"syscall"

	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/grpc"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service"
	"github.com/arbiter/arbiter/service/server/internal/admission"
	"github.com/arbiter/arbiter/service/server/internal/grpcserver"
	"github.com/arbiter/arbiter/service/server/internal/httpserver"
)

// Server is a rules service with its three listeners.
type Server struct {
	config Config
	health *healthService

	grpc  *grpc.Server
	http  *http.Server
	admin *http.Server

	grpcListener, httpListener, adminListener net.Listener
}

// Listen checks the settings, reads the files that they name, and opens the listeners.
// Calls wait until Serve, which must follow.
func Listen(config Config) (*Server, error) {
	if err := config.validate(); err != nil {
		return nil, err
	}
	config.Logger = cmp.Or(config.Logger, slog.Default())
	registry := newRegistry()
	rules := service.New(service.Options{Limits: config.Limits, Catalog: config.Catalog, Metrics: registry})
	config.Limits = rules.Limits()
	gate, err := admission.New(config.admission(), registry)
	if err != nil {
		return nil, err
	}
	return newServer(config, registry, gate, rules)
}

func newServer(config Config, registry *prometheus.Registry, gate *admission.Gate, rules arbiterv1.RulesServiceServer) (*Server, error) {
	tlsConfig, err := newTLSConfig(&config, registry)
	if err != nil {
		return nil, err
	}
	s := &Server{config: config, health: newHealthService()}
	handler, err := httpserver.New(rules, gate, httpserver.Options{
		RegisterProbes: s.health.registerProbes, NoUI: config.NoUI, CORSOrigins: config.CORSOrigins,
		HeldBytes: config.Limits.HeldBytes, RequestTimeout: config.RequestTimeout, StallTimeout: config.StallTimeout,
	})
	if err != nil {
		return nil, err
	}
	if err := s.listen(); err != nil {
		return nil, err
	}
	if tlsConfig != nil {
		s.httpListener = tls.NewListener(s.httpListener, tlsConfig)
	}
	s.http = newHTTPServer(&config, s.health.closingWhileDraining(handler))
	s.admin = newAdminServer(&config, registry, s.health)
	s.grpc = grpcserver.New(rules, gate, grpcserver.Options{
		TLS: tlsConfig, Health: s.health, Logger: config.Logger, RequestBytes: config.Limits.RequestBytes,
		HeaderTimeout: config.HeaderTimeout, RequestTimeout: config.RequestTimeout, ReplyTimeout: config.replyTimeout(),
		StallTimeout: config.StallTimeout, IdleTimeout: config.IdleTimeout, MaxConnectionAge: config.MaxConnectionAge,
	})
	return s, nil
}

// listen opens all three listeners, or none.
func (s *Server) listen() error {
	var opened []net.Listener
	for _, port := range []struct{ flag, addr string }{
		{"http-addr", s.config.HTTPAddr},
		{"grpc-addr", s.config.GRPCAddr},
		{"metrics-addr", s.config.MetricsAddr},
	} {
		listener, err := listenTCP(port.addr)
		if err != nil {
			for _, other := range opened {
				other.Close()
			}
			return flagError(port.flag, err)
		}
		opened = append(opened, listener)
	}
	s.httpListener, s.grpcListener, s.adminListener = opened[0], opened[1], opened[2]
	return nil
}

func listenTCP(addr string) (net.Listener, error) {
	// net.Listen would take an empty address for a random port on every interface.
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return nil, fmt.Errorf("%q is not HOST:PORT, such as 127.0.0.1:8080 or :8080", addr)
	}
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("cannot listen on %s: %w", addr, syscall.EADDRINUSE)
	}
	return listener, err
}

// HTTPAddr returns the address of the JSON routes, with the port that was chosen for port 0.
func (s *Server) HTTPAddr() string { return s.httpListener.Addr().String() }

// GRPCAddr returns the address of the gRPC service.
func (s *Server) GRPCAddr() string { return s.grpcListener.Addr().String() }

// MetricsAddr returns the address of the metrics.
func (s *Server) MetricsAddr() string { return s.adminListener.Addr().String() }

// Serve answers calls until ctx is done, and then shuts down gracefully. It returns an error only
// if a listener fails.
func (s *Server) Serve(ctx context.Context) error {
	var serving sync.WaitGroup
	failed := make(chan error, 3)
	graceOver, endGrace := context.WithCancel(context.Background())
	defer endGrace()
	serving.Go(func() { failed <- s.http.Serve(s.httpListener) })
	serving.Go(func() { failed <- s.grpc.Serve(handshakeCutter{s.grpcListener, graceOver, s.config.HeaderTimeout}) })
	serving.Go(func() { failed <- s.admin.Serve(s.adminListener) })
	s.config.Logger.Info("serving", "version", Build().Version, "http", s.HTTPAddr(), "grpc", s.GRPCAddr(), "metrics", s.MetricsAddr())

	var err error
	select {
	case <-ctx.Done():
	case err = <-failed:
	}
	s.shutDown(endGrace)
	serving.Wait()
	return err
}

func newHTTPServer(config *Config, handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: config.HeaderTimeout,
		ReadTimeout:       config.RequestTimeout,
		WriteTimeout:      config.replyTimeout(),
		IdleTimeout:       config.IdleTimeout,
		// What net/http logs is mostly failed handshakes, which any stranger can cause.
		ErrorLog: slog.NewLogLogger(config.Logger.Handler(), slog.LevelDebug),
	}
}
