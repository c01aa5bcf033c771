package server

import (
	"context"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
	"google.golang.org/protobuf/proto"
)

// guardedServer registers services so that their calls pass the interceptor. gRPC's own unary
// interceptors would run too late: after a stranger's request has been read and decoded.
type guardedServer struct {
	*grpc.Server
	interceptor *interceptor
	config      *Config
}

func (s guardedServer) RegisterService(desc *grpc.ServiceDesc, implementation any) {
	methodNamed := func(name string) *method {
		return s.interceptor.newMethod(name, rpcAt("/"+desc.ServiceName+"/"+name), transportGRPC)
	}
	guarded := *desc
	guarded.Methods, guarded.Streams = slices.Clone(desc.Methods), slices.Clone(desc.Streams)
	for i, unary := range desc.Methods {
		guarded.Methods[i].Handler = s.guardUnary(methodNamed(unary.MethodName), unary.Handler)
	}
	for i, stream := range desc.Streams {
		guarded.Streams[i].Handler = s.guardStream(methodNamed(stream.StreamName), stream.Handler)
	}
	s.Server.RegisterService(&guarded, implementation)
}

func (s guardedServer) guardUnary(method *method, handler grpc.MethodHandler) grpc.MethodHandler {
	return func(implementation any, ctx context.Context, _ func(any) error, _ grpc.UnaryServerInterceptor) (wire any, err error) {
		err = s.run(ctx, method, func(from *receiver) error {
			reply, err := handler(implementation, ctx, func(request any) error {
				if err := from.only(request.(proto.Message)); err != nil {
					return err
				}
				sendRequestID(ctx, from.call)
				return nil
			}, nil)
			if err == nil {
				wire, err = encodeReply(ctx, from.call, reply, s.config.replyTimeout())
			}
			return err
		})
		return wire, err
	}
}

func (s guardedServer) guardStream(method *method, handler grpc.StreamHandler) grpc.StreamHandler {
	return func(implementation any, stream grpc.ServerStream) error {
		return s.run(stream.Context(), method, func(from *receiver) error {
			sendRequestID(stream.Context(), from.call)
			return handler(implementation, newTimedStream(stream, from, s.config.StallTimeout))
		})
	}
}

// run passes a call through the interceptor. A refused call has its request id in the trailer
// alone, because gRPC clients never retry once they have seen a header.
func (s guardedServer) run(ctx context.Context, method *method, work func(*receiver) error) error {
	c := newCall(method, grpcCaller{ctx})
	err := s.interceptor.run(ctx, &c, func() error {
		from, err := newReceiver(ctx, &c)
		if err != nil {
			return err
		}
		return work(from)
	})
	if err != nil {
		_ = grpc.SetTrailer(ctx, metadata.MD{requestIDKey: {c.id}})
	}
	return err
}

func sendRequestID(ctx context.Context, c *call) {
	_ = grpc.SetHeader(ctx, metadata.MD{requestIDKey: {c.id}}) // It fails only if the client has gone.
}

type grpcCaller struct{ ctx context.Context }

func (c grpcCaller) header(name string) []string {
	return metadata.ValueFromIncomingContext(c.ctx, name)
}

func (c grpcCaller) remoteAddr() string {
	if from, ok := peer.FromContext(c.ctx); ok {
		return from.Addr.String()
	}
	return ""
}
