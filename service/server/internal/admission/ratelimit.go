package admission

import (
	"fmt"
	"math"
	"net/netip"
	"strconv"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"

	"github.com/arbiter/arbiter/service/internal/apierror"
)

// maxClients bounds the limiter's memory. The client that has been quiet for longest is
// forgotten first, and its bucket has most likely filled again anyway.
const maxClients = 1 << 16

// client is whoever a rate is counted for: an API key, or without keys a network.
type client struct {
	key     int
	network netip.Prefix
}

// networkOf returns the addresses that count as one client. An IPv6 host can use its whole /64.
func networkOf(addr netip.Addr) netip.Prefix {
	return netip.PrefixFrom(addr, min(addr.BitLen(), 64)).Masked()
}

// rateLimiter keeps a token bucket for each client.
type rateLimiter struct {
	perSecond float64
	burst     int
	refused   prometheus.Counter

	mu      sync.Mutex
	buckets *simplelru.LRU[client, *rate.Limiter]
}

func newRateLimiter(perSecond float64, burst int, refused prometheus.Counter) *rateLimiter {
	if burst == 0 {
		burst = int(math.Ceil(perSecond))
	}
	buckets, _ := simplelru.NewLRU[client, *rate.Limiter](maxClients, nil) // It fails only for a size below 1.
	return &rateLimiter{perSecond: perSecond, burst: burst, refused: refused, buckets: buckets}
}

func (l *rateLimiter) allow(who client, now time.Time) error {
	bucket := l.bucket(who)
	if bucket.AllowN(now, 1) {
		return nil
	}
	return l.refusal(1-bucket.TokensAt(now), "too many calls")
}

// allowRest charges a batch that counts as several calls, of which allow has charged the first. A
// batch larger than the burst needs a full bucket, and leaves its client in debt for the remainder.
func (l *rateLimiter) allowRest(who client, calls int, now time.Time) error {
	bucket, needed := l.bucket(who), min(calls, l.burst)
	if !bucket.AllowN(now, needed-1) {
		return l.refusal(float64(needed)-bucket.TokensAt(now), fmt.Sprintf("this batch counts as %d calls", calls))
	}
	for owed := calls - needed; owed > 0; owed -= l.burst {
		bucket.ReserveN(now, min(owed, l.burst))
	}
	return nil
}

func (l *rateLimiter) refusal(lacking float64, why string) error {
	l.refused.Inc()
	wait := time.Duration(lacking / l.perSecond * float64(time.Second))
	return rateLimited(wait, fmt.Sprintf("%s: the limit is %g a second (--rate-limit)", why, l.perSecond))
}

func (l *rateLimiter) bucket(who client) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket, ok := l.buckets.Get(who)
	if !ok {
		bucket = rate.NewLimiter(rate.Limit(l.perSecond), l.burst)
		l.buckets.Add(who, bucket)
	}
	return bucket
}

func rateLimited(wait time.Duration, message string) error {
	seconds := strconv.Itoa(max(1, int(math.Ceil(wait.Seconds()))))
	return apierror.WithMetadata(apierror.ResourceExhausted, apierror.ReasonRateLimited, map[string]string{apierror.RetryAfterKey: seconds}, message)
}
