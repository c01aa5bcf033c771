package admission

import (
	"testing"
	"time"
)

func TestRateLimiterRefillsAndStaysSmall(t *testing.T) {
	limiter, now := newRateLimiter(2, 0, newCallMetrics(nil).refusedRate), time.Now()
	for i, step := range []struct {
		after   time.Duration
		allowed bool
	}{{0, true}, {0, true}, {0, false}, {400 * time.Millisecond, false}, {500 * time.Millisecond, true}} {
		if err := limiter.allow(client{}, now.Add(step.after)); (err == nil) != step.allowed {
			t.Errorf("call %d: %v", i+1, err)
		}
	}
	for key := range maxClients + 100 {
		limiter.bucket(client{key: key})
	}
	if got := limiter.buckets.Len(); got != maxClients {
		t.Errorf("%d clients are remembered, want %d", got, maxClients)
	}
}
