package server

import (
	"context"
	"net"
	"sync"
	"time"
)

// shutDown turns readiness off, waits for balancers to notice, and gives running calls their grace
// period. It calls endGrace if that runs out.
func (s *Server) shutDown(endGrace func()) {
	log := s.config.Logger
	log.Info("shutting down", "delay", s.config.ShutdownDelay.String(), "grace", s.config.ShutdownGrace.String())
	s.health.turnReadinessOff()
	time.Sleep(s.config.ShutdownDelay)
	s.health.endWatches()

	grace, cancel := context.WithTimeout(context.Background(), s.config.ShutdownGrace)
	defer cancel()
	// Left alone, GracefulStop would wait for ever on an idle stream.
	finishedInTime := context.AfterFunc(grace, func() {
		endGrace()
		s.grpc.Stop()
	})
	var stopping sync.WaitGroup
	stopping.Go(s.grpc.GracefulStop)
	stopping.Go(func() {
		if s.http.Shutdown(grace) != nil {
			s.http.Close()
		}
	})
	stopping.Wait()
	if !finishedInTime() {
		log.Warn("the grace period is over: any calls still running were cut off")
	}
	s.admin.Close()
	log.Info("stopped")
}

// handshakeCutter closes young connections when the grace period is over. Even gRPC's Stop waits
// for a client that has connected and says nothing.
type handshakeCutter struct {
	net.Listener
	graceOver        context.Context
	handshakeTimeout time.Duration
}

func (l handshakeCutter) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil {
		forget := context.AfterFunc(l.graceOver, func() { conn.Close() })
		time.AfterFunc(l.handshakeTimeout, func() { forget() })
	}
	return conn, err
}
