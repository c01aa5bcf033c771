package audit

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/arbiter/arbiter/rules/internal/fair"
	"github.com/arbiter/arbiter/rules/pace"
)

// A job is work on games that is shared among the cores, and delivered in order.
type job struct {
	options *Options
	produce func(*feed) error
	hire    func(context.Context) worker
	deliver func(*batch, Summary) error
}

// A worker fills in the outcome of one batch after another.
type worker interface{ do(*batch) error }

// run does the job. No goroutine outlives it.
func (job job) run(ctx context.Context) (Summary, error) {
	options := job.options
	workers := options.Workers
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	crew, ctx := newCrew(ctx)
	defer crew.stop()

	queued := workers * placesPerWorker
	feed := &feed{ctx: ctx, ordered: make(chan *batch, queued), work: make(chan *batch, queued+1), remote: options.Remote != nil}
	var inputErr error
	crew.start(func() {
		defer close(feed.ordered)
		defer close(feed.work)
		inputErr = job.produce(feed)
		if err := feed.flush(); err != nil {
			inputErr = err
		}
	})
	for range workers {
		crew.start(func() {
			ctx, release := fair.Share(ctx, options.Slots)
			defer release()
			worker := job.hire(ctx)
			for next := range feed.work {
				next.err = pace.Run(func() error { return worker.do(next) })
				release()
				close(next.done)
			}
		})
	}

	var summary Summary
	for next := range feed.ordered {
		if next == nil {
			continue
		}
		select {
		case <-next.done:
		case <-ctx.Done():
		}
		if err := ctx.Err(); err != nil {
			return summary, err
		}
		if next.err != nil {
			return summary, next.err
		}
		summary.add(next.games, next.reports)
		if err := job.deliver(next, summary); err != nil {
			return summary, err
		}
	}
	return summary, inputErr
}

// A crew is a group of goroutines whose panic reaches the one that started them,
// where a server can recover from it.
type crew struct {
	running  sync.WaitGroup
	cancel   context.CancelFunc
	once     sync.Once
	panicked string
}

func newCrew(ctx context.Context) (*crew, context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	return &crew{cancel: cancel}, ctx
}

func (c *crew) start(task func()) {
	c.running.Go(func() {
		defer func() {
			if cause := recover(); cause != nil {
				c.once.Do(func() { c.panicked = fmt.Sprintf("%v\n\n%s", cause, debug.Stack()) })
				c.cancel()
			}
		}()
		task()
	})
}

func (c *crew) stop() {
	c.cancel()
	c.running.Wait()
	if c.panicked != "" {
		panic(c.panicked)
	}
}
