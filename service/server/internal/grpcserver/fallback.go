package grpcserver

import (
	"context"
	"errors"
	"io"
	"net"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/mem"
	"google.golang.org/grpc/status"
	"google.golang.org/grpc/test/bufconn"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// transportIs reports whether the stream beneath a call is a T. grpc-go shows that type only to a
// call, and the answer decides an option of the server, so a call is made in memory.
func transportIs[T any]() bool {
	listener := bufconn.Listen(1 << 10)
	server := grpc.NewServer(grpc.UnknownServiceHandler(func(_ any, stream grpc.ServerStream) error {
		if _, ok := grpc.ServerTransportStreamFromContext(stream.Context()).(T); !ok {
			return errors.ErrUnsupported
		}
		return stream.SendMsg(new(emptypb.Empty))
	}))
	go server.Serve(listener) //nolint:errcheck // If it fails, so does the call.
	defer server.Stop()
	conn, err := grpc.NewClient("passthrough:memory", grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) { return listener.DialContext(ctx) }))
	if err != nil {
		return false
	}
	defer conn.Close()
	return conn.Invoke(context.Background(), "/probe/Transport", new(emptypb.Empty), new(emptypb.Empty)) == nil
}

// nextByGRPC is next for a transport stream that we do not know. gRPC reads the message whole before
// it is charged for, and has sent its own status for any fault: ours is for the metrics and the log.
func (x *exchange) nextByGRPC() ([]byte, error) {
	var message mem.Reader
	defer message.Close()
	switch err := x.recvMsg(&message); {
	case err == nil:
		return x.call.Read(x.ctx, &message, message.Remaining(), x.blame)
	case errors.Is(err, io.EOF):
		return nil, io.EOF
	case status.Code(err) == codes.ResourceExhausted:
		return nil, limit.TooLarge(x.call.MostBytes())
	case status.Code(err) == codes.Internal:
		return nil, apierror.InvalidRequest("the request's frames are malformed")
	default:
		return nil, x.blame(err)
	}
}
