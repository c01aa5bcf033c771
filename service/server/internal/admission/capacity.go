package admission

import (
	"fmt"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/semaphore"
)

// capacity bounds how many calls run at once. It never queues: a client that is refused at once
// can still try another replica.
type capacity struct {
	free    *semaphore.Weighted
	refusal error
	refused prometheus.Counter
}

func newCapacity(limit int, what string, refused prometheus.Counter) *capacity {
	return &capacity{
		free:    semaphore.NewWeighted(int64(limit)),
		refusal: rateLimited(time.Second, fmt.Sprintf("the server is at its limit of %d %s; try again shortly", limit, what)),
		refused: refused,
	}
}

func (c *capacity) acquire() error {
	if !c.free.TryAcquire(1) {
		return c.refuse()
	}
	return nil
}

func (c *capacity) refuse() error {
	c.refused.Inc()
	return c.refusal
}

func (c *capacity) release() { c.free.Release(1) }
