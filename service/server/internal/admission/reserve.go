package admission

import (
	"context"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/pace"
	"github.com/arbiter/arbiter/service/internal/judge"
)

// Context returns the context for the call's handler, through which it asks for memory that its request did not show the need for.
func (c *Call) Context(ctx context.Context) context.Context {
	ctx = judge.WithBudget(ctx, c)
	if !c.maySearchLong() {
		return ctx
	}
	return pace.WithLongSearch(ctx, func() (positions int, err error) { return c.reserveLongSearch(ctx) })
}

func (c *Call) maySearchLong() bool {
	return c.method.path == arbiterv1.RulesService_EndGame_FullMethodName
}

// reserveLongSearch is for a call whose brief search has decided nothing. It gives up its room among
// the quick calls, and waits for room among the large.
func (c *Call) reserveLongSearch(ctx context.Context) (positions int, err error) {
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
}

// Reserve implements [judge.Budget]. A call that is slow, or cannot grow among the quick, moves to the large share.
func (c *Call) Reserve(ctx context.Context, bytes int, slow bool) (err error) {
	if slow && c.maySearchLong() {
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
