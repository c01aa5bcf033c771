package admission

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// Caller is what a transport knows of who is calling.
type Caller interface {
	// Header returns the values of an HTTP header, or of gRPC metadata.
	Header(name string) []string
	// RemoteAddr returns the other end of the connection, as HOST:PORT.
	RemoteAddr() string
}

// Call is one request to a method.
type Call struct {
	gate    *Gate
	method  *Method
	caller  Caller
	id      string
	client  client    // whose rate it counts against
	start   time.Time // of the time that the server answers for
	head    []byte    // the first bytes of an upload
	price   int       // the memory for which it was admitted
	decoded int       // the part of that which its request takes
	lent    int       // what its handler has asked for besides
	holds   Holdings
}

// ID returns the id by which the reply and the log name the call.
func (c *Call) ID() string { return c.id }

// Run does the call's work if the guards let it in. Any error that it returns is a gRPC status.
func (c *Call) Run(ctx context.Context, work func() error) error {
	c.start = time.Now()
	c.method.metrics.inFlight.Inc()
	err := c.Shield(func() (err error) {
		if c.client, err = c.gate.checkClient(c.caller, c.start); err != nil {
			return err
		}
		defer c.holds.Release()
		if c.holds, err = c.gate.takePlace(ctx, c.method.uploads); err != nil {
			return err
		}
		c.price = c.holds.work.bytes // that of an upload; any other call is priced once it is counted
		return work()
	})
	c.method.metrics.inFlight.Dec()

	code, took := status.Code(err), time.Since(c.start)
	c.method.metrics.finished(code, took)
	if c.gate.options.AccessLog {
		c.log(slog.LevelInfo, "call", slog.String("code", code.String()), slog.Float64("seconds", took.Seconds()))
	}
	return err
}

// Shield runs work, and turns its error or its panic into a status that a client may see. Run does
// the same, but too late for work that must itself tell the client.
func (c *Call) Shield(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			c.gate.metrics.panics.Inc()
			err = c.internalError("panic", slog.Any("cause", cause), slog.String("stack", string(debug.Stack())))
		}
	}()
	if err = work(); err == nil {
		return nil
	}
	var known interface{ GRPCStatus() *status.Status }
	switch {
	case errors.As(err, &known):
		return known.GRPCStatus().Err()
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return status.FromContextError(err).Err()
	}
	return c.internalError("internal error", slog.Any("error", err))
}

// internalError keeps the details of a fault of ours in the log.
func (c *Call) internalError(message string, details ...slog.Attr) error {
	c.log(slog.LevelError, message, details...)
	return status.Errorf(codes.Internal, "internal error; the server's log has it under request id %s", c.id)
}

func (c *Call) log(level slog.Level, message string, more ...slog.Attr) {
	c.gate.options.Logger.LogAttrs(context.Background(), level, message, append([]slog.Attr{
		slog.String("request_id", c.id),
		slog.String("method", c.method.name),
		slog.String("transport", c.method.transport),
		slog.String("client", c.gate.proxies.clientAddr(c.caller).String()),
	}, more...)...)
}
