package grpcserver

import (
	"context"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"

	"github.com/arbiter/arbiter/service/server/internal/admission"
)

const (
	transportName = "grpc" // in metrics and logs
	requestIDKey  = "x-request-id"
)

// guardedServer registers services so that their calls pass the gate. gRPC's own unary
// interceptors would run too late: after a stranger's request has been read and decoded.
type guardedServer struct {
	*grpc.Server
	gate     *admission.Gate
	options  Options
	fallback bool // gRPC reads the requests
}

func (s guardedServer) RegisterService(desc *grpc.ServiceDesc, implementation any) {
	guarded := *desc
	guarded.Methods, guarded.Streams = slices.Clone(desc.Methods), slices.Clone(desc.Streams)
	for i, unary := range desc.Methods {
		guarded.Methods[i].Handler = s.guardUnary(s.gate.Method(unary.MethodName, transportName), unary.Handler)
	}
	for i, stream := range desc.Streams {
		guarded.Streams[i].Handler = s.guardStream(s.gate.Method(stream.StreamName, transportName), stream.Handler)
	}
	s.Server.RegisterService(&guarded, implementation)
}

func (s guardedServer) guardUnary(method *admission.Method, handler grpc.MethodHandler) grpc.MethodHandler {
	return func(implementation any, ctx context.Context, recvMsg func(any) error, _ grpc.UnaryServerInterceptor) (wire any, err error) {
		x := s.newExchange(ctx, method, recvMsg)
		err = x.run(func() error {
			reply, err := handler(implementation, x.call.Context(ctx), x.receiveOnly, nil)
			if err == nil {
				wire, err = x.encodeReply(reply, s.options.ReplyTimeout)
			}
			return err
		})
		return wire, err
	}
}

func (s guardedServer) guardStream(method *admission.Method, handler grpc.StreamHandler) grpc.StreamHandler {
	return func(implementation any, stream grpc.ServerStream) error {
		x := s.newExchange(stream.Context(), method, stream.RecvMsg)
		return x.run(func() error {
			x.sendRequestID()
			return handler(implementation, newTimedStream(stream, x, s.options.StallTimeout))
		})
	}
}

// exchange is one call over gRPC.
type exchange struct {
	ctx     context.Context
	call    admission.Call
	frames  frameReader // has no stream on the fallback
	recvMsg func(any) error
}

func (s guardedServer) newExchange(ctx context.Context, method *admission.Method, recvMsg func(any) error) *exchange {
	x := &exchange{ctx: ctx, recvMsg: recvMsg}
	x.call = method.Begin(x)
	if !s.fallback {
		x.frames.stream, _ = grpc.ServerTransportStreamFromContext(ctx).(transportStream)
	}
	return x
}

// run passes the call through the gate. A refused call has its request id in the trailer
// alone, because gRPC clients never retry once they have seen a header.
func (x *exchange) run(work func() error) error {
	err := x.call.Run(x.ctx, work)
	if err != nil {
		_ = grpc.SetTrailer(x.ctx, metadata.MD{requestIDKey: {x.call.ID()}})
	}
	return err
}

func (x *exchange) sendRequestID() {
	_ = grpc.SetHeader(x.ctx, metadata.MD{requestIDKey: {x.call.ID()}}) // It fails only if the client has gone.
}

func (x *exchange) Header(name string) []string {
	return metadata.ValueFromIncomingContext(x.ctx, name)
}

func (x *exchange) RemoteAddr() string {
	if from, ok := peer.FromContext(x.ctx); ok {
		return from.Addr.String()
	}
	return ""
}
