package admission

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/semaphore"

	"github.com/arbiter/arbiter/service/internal/limit"
)

// Calls below these sizes are bounded by --max-in-flight alone, so a plain move never waits.
const (
	SmallRequestBytes = 32 << 10
	smallCost         = 1 << 20
)

// budget is --memory-budget, in shares that each have their own queue. A call may wait for a later
// share while it holds an earlier one, and never the reverse, so no two calls wait for each other.
type budget struct {
	requests *share // requests that have not been decoded yet
	medium   *share // calls of milliseconds, which would otherwise queue behind the large ones
	large    *share
	uploads  *share
	// running is how many calls of one share run at once, however little they cost. More
	// would finish no sooner, and would keep single moves waiting for a core.
	running int
}

func newBudget(options Options, metrics *callMetrics) *budget {
	refusal := rateLimited(time.Second, fmt.Sprintf("the server's memory for large calls is in use (%v); try again shortly", limit.MemoryBytes))
	// Calls that wait are in flight, and must leave most places to those that need not.
	queue := &capacity{free: semaphore.NewWeighted(int64(max(1, options.MaxInFlight/4))), refusal: refusal, refused: metrics.refusedMemory}
	newShare := func(name string, sixteenths int) *share {
		size := max(1, options.Limits.MemoryBytes/16*sixteenths)
		return &share{
			size: size, free: semaphore.NewWeighted(int64(size)), used: metrics.budgetUsed.WithLabelValues(name),
			queue: queue, patience: options.Patience,
		}
	}
	return &budget{
		requests: newShare("requests", 1),
		medium:   newShare("medium", 1),
		large:    newShare("large", 4),
		uploads:  newShare("uploads", 10),
		running:  runtime.GOMAXPROCS(0),
	}
}

// forCall waits for room to decode and answer a request.
func (b *budget) forCall(ctx context.Context, cost int, slow bool) (Lease, error) {
	from := b.large
	switch {
	case cost <= smallCost:
		return Lease{}, nil
	case cost <= b.medium.size/4 && !slow:
		from = b.medium
	}
	// The rest of the share is for replies that are still being sent.
	return from.take(ctx, max(cost, from.size/(b.running+1)+1))
}

// share is a part of the budget, handed out in order of arrival.
type share struct {
	size     int
	free     *semaphore.Weighted
	used     prometheus.Gauge
	queue    *capacity
	patience time.Duration
}

// take waits for bytes. A call that needs more than the whole share gets that, and so runs alone.
func (s *share) take(ctx context.Context, bytes int) (Lease, error) {
	l := Lease{from: s}
	if bytes = min(bytes, s.size); l.Resize(bytes) {
		return l, nil
	}
	if err := s.queue.acquire(); err != nil {
		return l, err
	}
	defer s.queue.release()
	patient, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	if s.free.Acquire(patient, int64(bytes)) != nil {
		if err := ctx.Err(); err != nil {
			return l, err
		}
		return l, s.queue.refuse()
	}
	s.used.Add(float64(bytes))
	l.bytes = bytes
	return l, nil
}

// Lease is memory taken from a share. The zero value holds none.
type Lease struct {
	from  *share
	bytes int
}

// Resize never waits: it reports false if the lease cannot grow now.
func (l *Lease) Resize(bytes int) bool {
	switch more := bytes - l.bytes; {
	case more == 0:
		return true
	case more < 0:
		l.from.free.Release(int64(-more))
	case !l.from.free.TryAcquire(int64(more)):
		return false
	}
	l.from.used.Add(float64(bytes - l.bytes))
	l.bytes = bytes
	return true
}

// ShrinkTo gives back what the lease holds beyond bytes.
func (l *Lease) ShrinkTo(bytes int) { l.Resize(min(bytes, l.bytes)) }

// Release gives back all that the lease holds.
func (l *Lease) Release() { l.Resize(0) }

// Refuse returns the error for a call that gives up because its lease cannot grow.
func (l *Lease) Refuse() error { return l.from.queue.refuse() }
