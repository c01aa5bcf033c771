package judge

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"

	"github.com/arbiter/arbiter/rules/pace"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

// No count of a request tells what its own game will cost, so the work is counted as it is done, in the laps of Game.SetPace.
const (
	quickLaps = 64     // after these a call is a slow one
	mostLaps  = 20_000 // after these it is refused

	// slowBytes is what a slow call may come to hold: its game's tables, and the longest list of moves as a reply.
	slowBytes = mostTableBytes + 16<<20
)

// errSlow stops a call that has turned out not to be quick.
var errSlow = errors.New("the call is slow")

// effort is the work that one call has done for definitions.
type effort struct {
	laps    atomic.Int64 // the workers of a check share it
	slow    bool
	isBatch bool
	refusal error // of the budget, which a batch does not ask again
}

type effortKey struct{}

// effortOf returns nil for a call that has no definition.
func effortOf(ctx context.Context) *effort {
	e, _ := ctx.Value(effortKey{}).(*effort)
	return e
}

func withEffort(ctx context.Context) (context.Context, *effort) {
	if e := effortOf(ctx); e != nil {
		return ctx, e
	}
	e := new(effort)
	return context.WithValue(ctx, effortKey{}, e), e
}

// count adds some laps, and refuses the call that has had too many.
func (e *effort) count(laps int) error {
	if e.laps.Add(int64(laps)) > mostLaps {
		return apierror.LimitExceeded("definition: its game takes more work than one call may, which is some seconds; send fewer moves or games, or simplify its pieces")
	}
	return nil
}

func (e *effort) lap() error { return e.count(1) }

// spend counts some laps of a paced handler. A slow call then takes its turn with the other bulk work.
func (e *effort) spend(ctx context.Context, laps int) error {
	if e == nil {
		return nil
	}
	switch err := e.count(laps); {
	case err != nil:
		return err
	case e.slow:
		return pace.Yield(ctx)
	case e.laps.Load() > quickLaps:
		return errSlow
	}
	return ctx.Err()
}

// paced runs a handler whose request may have a definition. If that proves slow it starts again among the
// slow calls, so that it holds neither its game nor room among the quick while it waits.
func paced[Reply any](ctx context.Context, j *Judge, definition string, handler func(context.Context) (*Reply, error)) (*Reply, error) {
	if !defines(definition) {
		return handler(ctx)
	}
	ctx, e := withEffort(ctx)
	ctx, release := pace.WithSlots(ctx, j.bulkSlots)
	defer release()
	var reply *Reply
	attempt := func() (err error) {
		reply, err = handler(ctx)
		return err
	}
	err := pace.Run(attempt)
	if errors.Is(err, errSlow) {
		release()
		if err = reserve(ctx, readBytes(definition)+slowBytes, true); err == nil {
			e.slow = true
			err = pace.Run(attempt)
		}
	}
	return reply, stopError(err)
}

func defines(definition string) bool { return strings.TrimSpace(definition) != "" }

// withSlots has a search take turns with the other bulk work. A paced call has its claim already, and a second would wait for the first.
func (j *Judge) withSlots(ctx context.Context, g *game) (context.Context, func()) {
	if g.book.own != nil {
		return ctx, func() {}
	}
	return pace.WithSlots(ctx, j.bulkSlots)
}

// stopError gives the API's error for work that was stopped. Any other stays as it is.
func stopError(err error) error {
	switch {
	case errors.Is(err, pace.ErrTooManyMoves):
		return apierror.LimitExceeded("definition: %v, which is the limit", err)
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return apierror.Interrupted(err)
	}
	return err
}
