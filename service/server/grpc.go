package server

import (
	"context"
	"crypto/tls"
	"slices"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	_ "google.golang.org/grpc/encoding/gzip" // Clients may compress their calls.
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/reflection"
	"google.golang.org/grpc/tap"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

const (
	// streamWorkers keep their grown stacks between calls. Calls beyond them get a new goroutine.
	streamWorkers = 64
	// A fixed window spares the pings with which gRPC would size one.
	flowControlWindow = 1 << 20
	maxMetadataBytes  = 64 << 10
	// callsPerConnection keeps one client from taking every place in flight, and bounds the replies
	// that it can leave unread: gRPC queues a unary reply with no deadline.
	callsPerConnection = 256
)

func newGRPCServer(config *Config, tlsConfig *tls.Config, rules arbiterv1.RulesServiceServer, in *interceptor, health *healthService) *grpc.Server {
	options := []grpc.ServerOption{
		grpc.ForceServerCodecV2(newRequestCodec(config.Limits.RequestBytes)),
		// gRPC's own refusal names no limit of ours, so it is left only the far too large.
		grpc.MaxRecvMsgSize(2 * config.Limits.RequestBytes),
		grpc.MaxHeaderListSize(maxMetadataBytes),
		grpc.MaxConcurrentStreams(callsPerConnection),
		grpc.NumStreamWorkers(streamWorkers),
		grpc.StaticStreamWindowSize(flowControlWindow),
		grpc.StaticConnWindowSize(flowControlWindow),
		grpc.ConnectionTimeout(config.HeaderTimeout),
		grpc.InTapHandle(unaryDeadline(config.RequestTimeout)),
		// An old connection is only asked to go. With no grace period set, its streams may finish.
		grpc.KeepaliveParams(keepalive.ServerParameters{
			MaxConnectionIdle: config.IdleTimeout,
			MaxConnectionAge:  config.MaxConnectionAge,
			Time:              config.StallTimeout,
		}),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: 5 * time.Second, PermitWithoutStream: true}),
	}
	if tlsConfig != nil {
		options = append(options, grpc.Creds(credentials.NewTLS(tlsConfig)))
	}
	server := grpc.NewServer(options...)
	grpc_health_v1.RegisterHealthServer(server, health)
	guarded := guardedServer{server, in, config.StallTimeout}
	arbiterv1.RegisterRulesServiceServer(guarded, rules)
	reflection.Register(guarded)
	return server
}

// unaryDeadline bounds the unary calls of the rules service. Only a context set this early can
// interrupt the wait for a request that never comes.
func unaryDeadline(timeout time.Duration) tap.ServerInHandle {
	prefix := "/" + arbiterv1.RulesService_ServiceDesc.ServiceName + "/"
	return func(ctx context.Context, info *tap.Info) (context.Context, error) {
		if name, ok := strings.CutPrefix(info.FullMethodName, prefix); !ok || name == checkPgnMethod {
			return ctx, nil
		}
		ctx, cancel := context.WithTimeout(ctx, timeout)
		_ = cancel // gRPC cancels the parent when the call ends.
		return ctx, nil
	}
}

// guardedServer registers services so that their calls pass the interceptor. gRPC's own unary
// interceptors would run too late: after a stranger's request has been read and decoded.
type guardedServer struct {
	*grpc.Server
	interceptor  *interceptor
	stallTimeout time.Duration
}

func (s guardedServer) RegisterService(desc *grpc.ServiceDesc, implementation any) {
	guarded := *desc
	guarded.Methods, guarded.Streams = slices.Clone(desc.Methods), slices.Clone(desc.Streams)
	for i, unary := range desc.Methods {
		guarded.Methods[i].Handler = s.guardUnary(unary)
	}
	for i, stream := range desc.Streams {
		guarded.Streams[i].Handler = s.guardStream(stream)
	}
	s.Server.RegisterService(&guarded, implementation)
}

func (s guardedServer) guardUnary(desc grpc.MethodDesc) grpc.MethodHandler {
	method := s.interceptor.newMethod(desc.MethodName, transportGRPC)
	return func(implementation any, ctx context.Context, receive func(any) error, _ grpc.UnaryServerInterceptor) (reply any, err error) {
		err = s.run(ctx, method, func() error {
			reply, err = desc.Handler(implementation, ctx, func(request any) error { return receiveRequest(receive, request) }, nil)
			return err
		})
		return reply, err
	}
}

func (s guardedServer) guardStream(desc grpc.StreamDesc) grpc.StreamHandler {
	method := s.interceptor.newMethod(desc.StreamName, transportGRPC)
	return func(implementation any, stream grpc.ServerStream) error {
		return s.run(stream.Context(), method, func() error {
			return desc.Handler(implementation, newTimedStream(stream, s.stallTimeout))
		})
	}
}

// run passes a call through the interceptor and tells the client its request id. A refused call
// has the id in its trailer alone, because gRPC clients never retry once they have seen a header.
func (s guardedServer) run(ctx context.Context, method *method, work func() error) error {
	c := newCall(method, grpcCaller{ctx})
	id := metadata.MD{requestIDKey: {c.id}}
	err := s.interceptor.run(c, func() error {
		_ = grpc.SetHeader(ctx, id) // It fails only if the client has gone.
		return work()
	})
	if err != nil {
		_ = grpc.SetTrailer(ctx, id)
	}
	return err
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
