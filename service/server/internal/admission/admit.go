package admission

import (
	"context"
	"errors"
	"time"

	"github.com/klauspost/compress/zstd"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/pace"
	"github.com/arbiter/arbiter/service/internal/census"
	"github.com/arbiter/arbiter/service/internal/judge"
)

// Admit has count say what a request holds, charges for that, and returns when it may be decoded.
func (c *Call) Admit(ctx context.Context, count func(*census.Census) (census.Tally, error)) error {
	held, err := count(c.method.census)
	if err != nil {
		return err
	}
	// The time that a client took to send is not the server's slowness.
	c.start = time.Now()
	memory, calls := price(c.method.path, held, &c.gate.options.Limits)
	if calls > 1 && c.gate.rate != nil {
		if err := c.gate.rate.allowRest(c.client, calls, c.start); err != nil {
			return err
		}
	}
	c.holds.work, err = c.gate.budget.forCall(ctx, memory, mayBeSlow(c.method.path, held))
	c.holds.request.Release()
	c.price, c.decoded = memory, decodedCost(held)
	return err
}

// Context returns the context for the call's handler. Under it the call pays for compiling a definition, and an EndGame
// whose brief search decides nothing gives up its room among the quick calls, and waits for room among the large.
func (c *Call) Context(ctx context.Context) context.Context {
	if ctx = judge.WithBudget(ctx, c); c.method.path != arbiterv1.RulesService_EndGame_FullMethodName {
		return ctx
	}
	return pace.WithLongSearch(ctx, func() (positions int, err error) {
		positions, memory := priceLongSearch(&c.gate.options.Limits)
		work, large := &c.holds.work, c.gate.budget.large
		if work.from != large {
			work.ShrinkTo(c.price + c.lent - briefSearch)
			c.holds.search, err = c.gate.budget.forCall(ctx, memory, true)
		} else if !work.Resize(max(work.bytes, min(c.price+memory, large.size))) {
			// A call never waits for a share that it holds.
			err = work.Refuse()
		}
		return positions, err
	})
}

// Reserve implements [judge.Budget]. A call that is slow, or cannot grow among the quick, moves to the large share.
func (c *Call) Reserve(ctx context.Context, bytes int, slow bool) (err error) {
	if slow && c.method.path == arbiterv1.RulesService_EndGame_FullMethodName {
		// It could not wait for this later, in the share that it will hold.
		_, search := priceLongSearch(&c.gate.options.Limits)
		bytes += search
		c.holds.search.Release()
	}
	budget, work := c.gate.budget, &c.holds.work
	c.lent = max(c.lent, bytes)
	memory := c.price + c.lent
	switch work.from {
	case nil:
	case budget.medium:
		if !slow && work.Resize(max(work.bytes, memory)) {
			return nil
		}
		// While it waits it holds only its request, and one that is small is not counted.
		if work.ShrinkTo(c.decoded); c.decoded <= smallCost {
			work.Release()
		}
		c.holds.request, slow = *work, true
		defer c.holds.request.Release()
	default:
		if work.Resize(max(work.bytes, min(memory, work.from.size))) {
			return nil
		}
		// A call never waits for a share that it holds. So it queues anew, if its request is all that it must keep: a batch has replies.
		request := Lease{from: budget.requests}
		if work.from != budget.large || c.method.path == arbiterv1.RulesService_ApplyMoves_FullMethodName || c.decoded > smallCost && !request.Resize(c.decoded) {
			return work.Refuse()
		}
		defer request.Release()
		work.Release()
		slow = true
	}
	*work, err = budget.forCall(ctx, memory, slow)
	return err
}

// AdmitChunk is told each chunk of an upload, and waits for a window's room if the file is zstd.
func (c *Call) AdmitChunk(ctx context.Context, chunk []byte) (err error) {
	const magicBytes = 4
	if len(c.head) == magicBytes {
		return nil
	}
	c.head = append(c.head, chunk[:min(len(chunk), magicBytes-len(c.head))]...)
	if len(c.head) == magicBytes && !errors.Is(new(zstd.Header).Decode(c.head), zstd.ErrMagicMismatch) {
		uploads := c.gate.budget.uploads
		c.holds.window, err = uploads.take(ctx, min(c.gate.options.Limits.WindowBytes, uploads.size-c.holds.work.bytes))
	}
	return err
}

// Backlog returns an empty lease for the replies of an upload that wait unread.
func (c *Call) Backlog() Lease { return Lease{from: c.gate.budget.uploads} }

// HandOver gives the call's holdings to its reply, with no more memory than that takes. The
// transport releases them when the reply has been sent, which may be after Run has returned.
func (c *Call) HandOver(replyBytes int) (holds Holdings) {
	holds, c.holds = c.holds, Holdings{}
	holds.search.Release()
	holds.work.ShrinkTo(replyBytes)
	return holds
}

// Holdings are a call's place and memory.
type Holdings struct {
	place                         *capacity
	request, work, search, window Lease
}

// Release gives them back.
func (h *Holdings) Release() {
	h.request.Release()
	h.work.Release()
	h.search.Release()
	h.window.Release()
	if h.place != nil {
		h.place.release()
		h.place = nil
	}
}
