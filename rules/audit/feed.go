package audit

import (
	"context"
	"errors"
	"io"
	"runtime"

	"github.com/arbiter/arbiter/rules/internal/formats"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A batch is about a millisecond of work: long enough to hide the cost of
// passing it on, and short enough to keep every worker busy. One that crosses a
// network is larger.
const (
	batchGames       = 500
	batchBytes       = 64 << 10
	remoteBatchBytes = 256 << 10
)

// The emitter's queue has enough places that no core runs dry while a batch is printed or the next is cut.
// A large batch, as of one huge game, takes several, so that few of them are held at once.
const (
	placesPerWorker = 6
	placesOfLarge   = 3
	largeBatchBytes = 2 * batchBytes
)

// An item is one game to check: from a list if game is set, or else from a stream.
type item struct {
	game   *Game
	record pgn.Record
}

// continues reports whether the item is no game, but more of one that is too long. It is then alone in its batch.
func (i *item) continues() bool { return i.record.Text == "" && i.record.Kept != nil }

type batch struct {
	first int // the number of its first game
	games int
	items []item
	bytes int

	done    chan struct{} // closed once the fields below are set
	reports []Report
	copy    *fairCopy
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
	if f.open == nil {
		const usualGames = 128
		f.open = &batch{first: f.games + 1, items: make([]item, 0, usualGames), done: make(chan struct{})}
	}
	if !next.continues() {
		f.games++
		f.open.games++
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
	full := f.open
	if f.open = nil; full != nil && f.queue(full) {
		if f.work <- full; full.bytes > largeBatchBytes {
			for range placesOfLarge - 1 {
				f.queue(nil)
			}
		}
	}
	return f.ctx.Err()
}

// queue waits for a place in the emitter's queue, unless the job ends first. Nil only takes the place up.
func (f *feed) queue(b *batch) bool {
	select {
	case f.ordered <- b:
		return true
	case <-f.ctx.Done():
		return false
	}
}

func (f *feed) addStream(source io.Reader, settings formats.Settings) error {
	reader := formats.Open(fedReader{source, f}, settings)
	for {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		size := len(record.Text)
		if kept := record.Kept; kept != nil {
			size += len(kept.Before) + len(kept.Rest) + len(kept.After)
		}
		if err == nil {
			err = f.add(item{record: record}, size)
		}
		if err != nil {
			return err
		}
	}
}

// A fedReader hands over the games read so far before it waits for more.
type fedReader struct {
	source io.Reader
	feed   *feed
}

func (r fedReader) Read(buffer []byte) (int, error) {
	if err := r.feed.pause(); err != nil {
		return 0, err
	}
	return r.source.Read(buffer)
}
