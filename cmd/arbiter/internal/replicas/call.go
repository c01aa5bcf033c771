package replicas

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

const (
	// A batch takes milliseconds once a busy replica has given it its turn.
	callTimeout = 30 * time.Second
	maxLosses   = 3
	// Another replica may have a turn free, so the first pause is short whatever this one asks.
	firstPause = 50 * time.Millisecond
)

// A caller makes the calls of one run.
type caller struct{ server, key string }

// call adds the key, and covers what gRPC's retry policy does not: a replica that dies after it has
// begun to reply, one that never answers, and a wait of any length for a turn.
func (c caller) call(ctx context.Context, method string, req, reply any, connection *grpc.ClientConn,
	invoke grpc.UnaryInvoker, options ...grpc.CallOption,
) error {
	if c.key != "" {
		ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+c.key)
	}
	for losses, pause := 0, firstPause; ; pause *= 2 {
		var header metadata.MD
		timed, cancel := context.WithTimeout(ctx, callTimeout)
		err := invoke(timed, method, req, reply, connection, append(options, grpc.Header(&header))...)
		cancel()
		if err == nil || ctx.Err() != nil {
			return err
		}
		refusal := status.Convert(err)
		if asked, ok := retryAfter(refusal); ok {
			pause = min(pause, asked)
		} else if losses++; losses > maxLosses || !isLoss(refusal, header != nil) {
			return Error{server: c.server, status: refusal}
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// retryAfter returns how long a replica that is busy, or whose rate is spent, asks to be left alone.
func retryAfter(refusal *status.Status) (wait time.Duration, ok bool) {
	for _, detail := range refusal.Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok && info.GetReason() == "RATE_LIMITED" {
			seconds, _ := strconv.Atoi(info.GetMetadata()["retryAfter"])
			return time.Duration(max(1, seconds)) * time.Second, true
		}
	}
	return 0, false
}

// isLoss reports whether a call failed in a way that another try may not, and that gRPC has not retried.
func isLoss(refusal *status.Status, replyBegan bool) bool {
	switch refusal.Code() {
	case codes.DeadlineExceeded:
		return true
	case codes.Unavailable, codes.Internal:
		return replyBegan
	case codes.ResourceExhausted:
		// With no reason given, it is a proxy that sheds load.
		return len(refusal.Details()) == 0
	}
	return false
}

// An Error is a call that failed for good.
type Error struct {
	server string
	status *status.Status
}

func (e Error) Error() string {
	message := fmt.Sprintf("--server %s: %s", e.server, e.status.Message())
	switch e.status.Code() {
	case codes.Unauthenticated:
		return message + " (set --api-key)"
	case codes.Unavailable:
		return message + " (is that the gRPC port, and does it need --tls?)"
	default:
		return message
	}
}

// GRPCStatus keeps the server's own code in --json.
func (e Error) GRPCStatus() *status.Status { return e.status }
