package server

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/arbiter/arbiter/service"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// The transports, as metrics and logs name them.
const (
	transportGRPC = "grpc"
	transportHTTP = "http"
)

// interceptor is what every call passes, on either transport, before a byte of its body is read:
// metrics, the access log, panic recovery and the guards.
type interceptor struct {
	log       *slog.Logger
	accessLog bool
	metrics   *callMetrics

	keys     *apiKeys     // nil if no key is needed
	rate     *rateLimiter // nil if there is no limit
	proxies  trustedProxies
	inFlight *capacity
	streams  *capacity
	budget   *budget
	limits   *service.Limits
}

func newInterceptor(config *Config, registerer prometheus.Registerer) (*interceptor, error) {
	metrics := newCallMetrics(registerer)
	in := &interceptor{
		log:       config.Logger,
		accessLog: config.AccessLog,
		metrics:   metrics,
		inFlight:  newCapacity(config.MaxInFlight, "calls in flight (--max-in-flight)", metrics.refusedInFlight),
		streams:   newCapacity(config.Limits.Streams, "CheckPgn streams at once ("+limit.Streams.String()+")", metrics.refusedStreams),
		budget:    newBudget(config, metrics),
		limits:    &config.Limits,
	}
	var err error
	if in.proxies, err = parseTrustedProxies(config.TrustedProxies); err != nil {
		return nil, flagError("trusted-proxies", err)
	}
	if config.APIKeysFile != "" {
		if in.keys, err = readAPIKeys(config.APIKeysFile); err != nil {
			return nil, flagError("api-keys-file", err)
		}
	}
	if config.RateLimit > 0 {
		in.rate = newRateLimiter(config.RateLimit, config.RateBurst)
	}
	return in, nil
}

// run does a call's work if the guards let it in. Any error that it returns is a gRPC status.
func (in *interceptor) run(ctx context.Context, c *call, work func() error) error {
	c.start = time.Now()
	c.method.metrics.inFlight.Inc()
	err := in.guarded(ctx, c, work)
	if err != nil {
		err = in.toStatus(c, err)
	}
	c.method.metrics.inFlight.Dec()

	code, took := status.Code(err), time.Since(c.start)
	c.method.metrics.finished(code, took)
	if in.accessLog {
		in.logCall(c, slog.LevelInfo, "call", slog.String("code", code.String()), slog.Float64("seconds", took.Seconds()))
	}
	return err
}

func (in *interceptor) guarded(ctx context.Context, c *call, work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			in.metrics.panics.Inc()
			in.logCall(c, slog.LevelError, "panic", slog.Any("cause", cause), slog.String("stack", string(debug.Stack())))
			err = internalError(c)
		}
	}()
	if err := in.checkClient(c); err != nil {
		return err
	}
	defer c.holds.release()
	if err := in.takePlace(ctx, c); err != nil {
		return err
	}
	return work()
}

// checkClient checks the caller's key, and the rate of that key or else of the caller's address.
func (in *interceptor) checkClient(c *call) (err error) {
	if in.keys != nil {
		if c.client.key, err = in.keys.identify(c.caller.header("Authorization")); err != nil {
			in.metrics.refusedKey.Inc()
			return err
		}
	}
	if in.rate == nil {
		return nil
	}
	if in.keys == nil {
		c.client.network = networkOf(in.proxies.clientAddr(c.caller))
	}
	if err = in.rate.allow(c.client, c.start); err != nil {
		in.metrics.refusedRate.Inc()
	}
	return err
}

// takePlace gives a call its place in flight, or an upload its place and its memory.
func (in *interceptor) takePlace(ctx context.Context, c *call) (err error) {
	places := in.inFlight
	if c.method.uploads() {
		places = in.streams
	}
	if err := places.acquire(); err != nil {
		return err
	}
	c.holds.place = places
	if c.method.uploads() {
		c.holds.work, err = in.budget.uploads.take(ctx, uploadCost(in.limits))
	}
	return err
}

// toStatus gives err the form that a client may see. The text of an unforeseen error stays in the log.
func (in *interceptor) toStatus(c *call, err error) error {
	var known interface{ GRPCStatus() *status.Status }
	switch {
	case errors.As(err, &known):
		return known.GRPCStatus().Err()
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return status.FromContextError(err).Err()
	}
	in.logCall(c, slog.LevelError, "internal error", slog.Any("error", err))
	return internalError(c)
}

func internalError(c *call) error {
	return status.Errorf(codes.Internal, "internal error; the server's log has it under request id %s", c.id)
}

func (in *interceptor) logCall(c *call, level slog.Level, message string, more ...slog.Attr) {
	in.log.LogAttrs(context.Background(), level, message, append([]slog.Attr{
		slog.String("request_id", c.id),
		slog.String("method", c.method.name),
		slog.String("transport", c.method.transport),
		slog.String("client", in.proxies.clientAddr(c.caller).String()),
	}, more...)...)
}
