package grpcserver

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/arbiter/arbiter/service/server/internal/admission"
)

// timedStream gives up on a client that sends too slowly or stops reading.
type timedStream struct {
	grpc.ServerStream
	exchange *exchange
	timeout  time.Duration
	pace     admission.Pace
	// A stall in one direction ends the wait in the other.
	stalls context.Context
	stall  context.CancelCauseFunc
}

func newTimedStream(stream grpc.ServerStream, x *exchange, timeout time.Duration) *timedStream {
	s := &timedStream{ServerStream: stream, exchange: x, timeout: timeout}
	s.stalls, s.stall = context.WithCancelCause(context.Background())
	return s
}

func (s *timedStream) Context() context.Context {
	return s.exchange.call.Context(s.ServerStream.Context())
}

func (s *timedStream) RecvMsg(request any) error {
	var wire []byte
	start := time.Now()
	err := s.await(s.pace.Left(s.timeout), admission.TooSlow, func() (err error) {
		wire, err = s.exchange.next()
		return err
	})
	if err == nil {
		s.pace.Note(start, len(wire))
		err = decodeProtobuf(wire, request.(proto.Message))
	}
	if upload, ok := request.(interface{ GetChunk() []byte }); ok && err == nil {
		return s.exchange.call.AdmitChunk(s.ServerStream.Context(), upload.GetChunk())
	}
	return err
}

func (s *timedStream) SendMsg(reply any) error {
	wire, err := protobufCodec.Marshal(reply)
	if err != nil {
		return status.Errorf(codes.Internal, "the reply cannot be encoded: %v", err)
	}
	return s.await(s.timeout, admission.ReadNothing, func() error {
		if s.ServerStream.SendMsg(wire) != nil {
			// With the reply encoded, all that can fail is the client's end.
			return context.Canceled
		}
		return nil
	})
}

// await runs an operation that cannot be interrupted. If it is left behind, gRPC releases it when
// the handler returns.
func (s *timedStream) await(patience time.Duration, fault func(time.Duration) error, operation func() error) error {
	if s.stalls.Err() == nil {
		done := make(chan error, 1)
		go func() { done <- operation() }()
		select {
		case err := <-done:
			return err
		case <-time.After(patience):
			s.stall(fault(s.timeout))
		case <-s.stalls.Done():
		}
	}
	return context.Cause(s.stalls)
}
