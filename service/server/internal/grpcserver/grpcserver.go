// Package grpcserver serves the rules service over gRPC, behind an admission.Gate.
package grpcserver

import (
	"context"
	"crypto/tls"
	"log/slog"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	_ "google.golang.org/grpc/encoding/gzip" // Clients may compress their calls.
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/reflection"
	"google.golang.org/grpc/tap"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/server/internal/admission"
)

const (
	// streamWorkers keep their grown stacks between calls. Calls beyond them get a new goroutine.
	streamWorkers = 64
	// Fixed windows spare the pings with which gRPC would size them. A stream's is what its client
	// may send before the call is admitted; gRPC widens it for a larger message that is being read.
	streamWindow     = 256 << 10
	connectionWindow = 1 << 20
	maxMetadataBytes = 64 << 10
	// callsPerConnection keeps one client from taking every place in flight.
	callsPerConnection = 256
)

// Options configure a server. Most are the fields of server.Config with the same names.
type Options struct {
	TLS          *tls.Config // nil for none
	Health       grpc_health_v1.HealthServer
	Logger       *slog.Logger
	RequestBytes int

	HeaderTimeout, RequestTimeout, ReplyTimeout, StallTimeout, IdleTimeout, MaxConnectionAge time.Duration
}

// New returns a server of rules, reflection and health checks. Only the last pass no guard.
func New(rules arbiterv1.RulesServiceServer, gate *admission.Gate, options Options) *grpc.Server {
	return newServer(rules, gate, options, !transportIs[transportStream]())
}

func newServer(rules arbiterv1.RulesServiceServer, gate *admission.Gate, options Options, fallback bool) *grpc.Server {
	// gRPC itself receives only health checks, which pass no guard, unless it has to receive all.
	mostReceived := admission.SmallRequestBytes
	if fallback {
		mostReceived = max(mostReceived, options.RequestBytes)
		options.Logger.Warn("with this grpc-go, gRPC requests are read before they are charged to --memory-budget", "grpc", grpc.Version)
	}
	security := insecure.NewCredentials()
	if options.TLS != nil {
		security = credentials.NewTLS(options.TLS)
	}
	server := grpc.NewServer(
		grpc.Creds(connCredentials{security}),
		grpc.ForceServerCodecV2(wireCodec{protobufCodec}),
		grpc.MaxRecvMsgSize(mostReceived),
		grpc.MaxHeaderListSize(maxMetadataBytes),
		grpc.MaxConcurrentStreams(callsPerConnection),
		grpc.NumStreamWorkers(streamWorkers),
		grpc.StaticStreamWindowSize(streamWindow),
		grpc.StaticConnWindowSize(connectionWindow),
		grpc.ConnectionTimeout(options.HeaderTimeout),
		grpc.InTapHandle(unaryDeadline(options.RequestTimeout)),
		// An old connection is only asked to go. With no grace period set, its streams may finish.
		grpc.KeepaliveParams(keepalive.ServerParameters{
			MaxConnectionIdle: options.IdleTimeout,
			MaxConnectionAge:  options.MaxConnectionAge,
			Time:              options.StallTimeout,
		}),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: 5 * time.Second, PermitWithoutStream: true}),
	)
	grpc_health_v1.RegisterHealthServer(server, options.Health)
	guarded := guardedServer{server, gate, options, fallback}
	arbiterv1.RegisterRulesServiceServer(guarded, rules)
	reflection.Register(guarded)
	return server
}

// unaryDeadline bounds the unary calls of the rules service. Only a context set this early can
// interrupt the wait for a request that never comes.
func unaryDeadline(timeout time.Duration) tap.ServerInHandle {
	unary, desc := map[string]bool{}, arbiterv1.RulesService_ServiceDesc
	for _, method := range desc.Methods {
		unary["/"+desc.ServiceName+"/"+method.MethodName] = true
	}
	return func(ctx context.Context, info *tap.Info) (context.Context, error) {
		if !unary[info.FullMethodName] {
			return ctx, nil
		}
		ctx, cancel := context.WithTimeout(ctx, timeout)
		_ = cancel // gRPC cancels the parent when the call ends.
		return ctx, nil
	}
}
