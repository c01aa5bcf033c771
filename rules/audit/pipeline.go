package audit

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/arbiter/arbiter/rules/pgn"
)

// A batch is about a millisecond of work: long enough to hide the cost of
// passing it on, and short enough to share the cores fairly. One that crosses a
// network is larger.
const (
	batchGames       = 500
	batchBytes       = 64 << 10
	remoteBatchBytes = 256 << 10
)

// An item is one game to check: from a list if game is set, or else from a stream.
type item struct {
	game   *Game
	record pgn.Record
}

type batch struct {
	first int // the number of its first game
	items []item
	bytes int

	done    chan struct{} // closed once reports and err are set
	reports []Report
	err     error
}

// A feed gathers games into batches. It sends each to the workers and, to keep
// the order, to the emitter, whose short queue is what bounds memory.
type feed struct {
	ctx           context.Context
	work, ordered chan *batch
	remote        bool
	games         int
	open          *batch
}

func (f *feed) add(next item, size int) error {
	f.games++
	if f.open == nil {
		const usualGames = 128
		f.open = &batch{first: f.games, items: make([]item, 0, usualGames), done: make(chan struct{})}
	}
	f.open.items = append(f.open.items, next)
	f.open.bytes += size
	limit := batchBytes
	if f.remote {
		limit = remoteBatchBytes
	}
	if f.open.bytes >= limit || len(f.open.items) == batchGames || next.record.Truncated {
		return f.flush()
	}
	return nil
}

// pause is called before a wait for input, so that no report waits with it.
func (f *feed) pause() error {
	// Passing over a huge game fills no batch, and must not keep the core either.
	runtime.Gosched()
	if f.remote {
		return f.ctx.Err()
	}
	return f.flush()
}

func (f *feed) flush() error {
	if full := f.open; full != nil {
		f.open = nil
		select {
		case f.ordered <- full:
			f.work <- full
		case <-f.ctx.Done():
		}
	}
	return f.ctx.Err()
}

// run checks the games that produce adds to its feed. No goroutine outlives it.
func run(ctx context.Context, options *Options, emit func(Progress) error, produce func(*feed) error) (Summary, error) {
	workers := options.Workers
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	crew, ctx := newCrew(ctx)
	defer crew.stop()

	queued := 2 * workers
	feed := &feed{ctx: ctx, ordered: make(chan *batch, queued), work: make(chan *batch, queued+1), remote: options.Remote != nil}
	var inputErr error
	crew.start(func() {
		defer close(feed.ordered)
		defer close(feed.work)
		inputErr = produce(feed)
		if err := feed.flush(); err != nil {
			inputErr = err
		}
	})
	for range workers {
		crew.start(func() {
			judge := newJudge(ctx, options)
			for next := range feed.work {
				next.reports, next.err = judge.checkBatch(next)
				close(next.done)
			}
		})
	}

	var summary Summary
	for next := range feed.ordered {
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
		summary.add(len(next.items), next.reports)
		if err := emit(Progress{Reports: next.reports, Summary: summary}); err != nil {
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
