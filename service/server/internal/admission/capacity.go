package admission

import (
	"fmt"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// capacity bounds how many calls run at once. It never queues: a client that is refused at once
// can still try another replica.
type capacity struct {
	used    atomic.Int64
	limit   int64
	refusal error
	refused prometheus.Counter
}

func newCapacity(limit int, what string, refused prometheus.Counter) *capacity {
	return &capacity{
		limit:   int64(limit),
		refusal: rateLimited(time.Second, fmt.Sprintf("the server is at its limit of %d %s; try again shortly", limit, what)),
		refused: refused,
	}
}

func (c *capacity) acquire() error {
	for {
		used := c.used.Load()
		if used >= c.limit {
			return c.refuse()
		}
		if c.used.CompareAndSwap(used, used+1) {
			return nil
		}
	}
}

func (c *capacity) refuse() error {
	c.refused.Inc()
	return c.refusal
}

func (c *capacity) release() { c.used.Add(-1) }
