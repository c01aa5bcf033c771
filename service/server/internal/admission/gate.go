// Package admission decides which calls run, and when: keys, rates, places in flight and the memory
// budget. It also counts and logs each call, and recovers its panic, the same on either transport.
//
// A transport makes a [Method] of each RPC. For each request it begins a [Call], and inside
// [Call.Run] it reads the request, has it admitted, and only then decodes it.
package admission

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/arbiter/arbiter/service/internal/limit"
)

// Options configure a Gate. Most are the fields of server.Config with the same names.
type Options struct {
	Logger         *slog.Logger
	AccessLog      bool
	APIKeysFile    string
	RateLimit      float64
	RateBurst      int
	TrustedProxies []string
	MaxInFlight    int
	Limits         limit.Values
	Patience       time.Duration // for one wait for memory
}

// Gate is what every call passes before a byte of its body is read.
type Gate struct {
	options Options
	metrics *callMetrics

	keys     *apiKeys     // nil if no key is needed
	rate     *rateLimiter // nil if there is no limit
	proxies  trustedProxies
	inFlight *capacity
	streams  *capacity
	budget   *budget
}

// New reads the files that the options name. Its errors name the flag at fault.
func New(options Options, registerer prometheus.Registerer) (_ *Gate, err error) {
	metrics := newCallMetrics(registerer)
	g := &Gate{
		options:  options,
		metrics:  metrics,
		inFlight: newCapacity(options.MaxInFlight, "calls in flight (--max-in-flight)", metrics.refusedInFlight),
		streams:  newCapacity(options.Limits.Streams, "CheckPgn streams at once ("+limit.Streams.String()+")", metrics.refusedStreams),
		budget:   newBudget(options, metrics),
	}
	if g.proxies, err = parseTrustedProxies(options.TrustedProxies); err != nil {
		return nil, fmt.Errorf("--trusted-proxies: %w", err)
	}
	if options.APIKeysFile != "" {
		if g.keys, err = readAPIKeys(options.APIKeysFile); err != nil {
			return nil, fmt.Errorf("--api-keys-file: %w", err)
		}
	}
	if options.RateLimit > 0 {
		g.rate = newRateLimiter(options.RateLimit, options.RateBurst, metrics.refusedRate)
	}
	return g, nil
}

// checkClient checks the caller's key, and the rate of that key or else of the caller's address.
func (g *Gate) checkClient(from Caller, now time.Time) (who client, err error) {
	if g.keys != nil {
		if who.key, err = g.keys.identify(from.Header("Authorization")); err != nil {
			g.metrics.refusedKey.Inc()
			return who, err
		}
	}
	if g.rate == nil {
		return who, nil
	}
	if g.keys == nil {
		who.network = networkOf(g.proxies.clientAddr(from))
	}
	return who, g.rate.allow(who, now)
}

// takePlace gives a call its place in flight, or an upload its place and its memory.
func (g *Gate) takePlace(ctx context.Context, upload bool) (holds Holdings, err error) {
	places := g.inFlight
	if upload {
		places = g.streams
	}
	if err := places.acquire(); err != nil {
		return holds, err
	}
	holds.place = places
	if upload {
		holds.work, err = g.budget.uploads.take(ctx, uploadCost(&g.options.Limits))
	}
	return holds, err
}
