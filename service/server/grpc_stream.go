package server

import (
	"context"
	"time"

	"google.golang.org/grpc"
)

// timedStream gives up on a client that stops sending or stops reading.
type timedStream struct {
	grpc.ServerStream
	timeout time.Duration
	// A stall in one direction ends the wait in the other.
	stalls context.Context
	stall  context.CancelCauseFunc
}

func newTimedStream(stream grpc.ServerStream, timeout time.Duration) *timedStream {
	s := &timedStream{ServerStream: stream, timeout: timeout}
	s.stalls, s.stall = context.WithCancelCause(context.Background())
	return s
}

func (s *timedStream) RecvMsg(request any) error {
	return s.await("sent nothing", func() error { return receiveRequest(s.ServerStream.RecvMsg, request) })
}

func (s *timedStream) SendMsg(reply any) error {
	return s.await("read nothing", func() error { return s.ServerStream.SendMsg(reply) })
}

// await runs an operation that cannot be interrupted. If it is left behind, gRPC releases it when
// the handler returns.
func (s *timedStream) await(fault string, operation func() error) error {
	if s.stalls.Err() == nil {
		done := make(chan error, 1)
		go func() { done <- operation() }()
		select {
		case err := <-done:
			return err
		case <-time.After(s.timeout):
			s.stall(stalled(fault, s.timeout))
		case <-s.stalls.Done():
		}
	}
	return context.Cause(s.stalls)
}
