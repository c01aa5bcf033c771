// Package fair shares a few cores among long jobs by the work that they do, so that a
// small job waits for a slice of each large one and never for the whole of it.
package fair

import (
	"context"
	"time"
)

// slice is how long a job keeps its place while others wait. Changing places costs microseconds.
const slice = 2 * time.Millisecond

// A tenant is one goroutine's claim on the slots.
type tenant struct {
	slots chan struct{}
	since time.Time // zero while it holds no place
}

type tenantKey struct{}

// Share returns a context, for one goroutine, under which Yield holds a place in slots, and
// a function that gives the place up until the next Yield. With nil slots there is no bound.
func Share(ctx context.Context, slots chan struct{}) (shared context.Context, release func()) {
	t := &tenant{slots: slots}
	return context.WithValue(ctx, tenantKey{}, t), t.release
}

// Exempt returns a context for a job so short that it waits for no place.
func Exempt(ctx context.Context) context.Context {
	return context.WithValue(ctx, tenantKey{}, (*tenant)(nil))
}

// Yield is called before each small piece of a long job. It waits for a place if the job has
// none, or has had its slice. The error is the context's.
func Yield(ctx context.Context) error {
	t, _ := ctx.Value(tenantKey{}).(*tenant)
	if t == nil || t.slots == nil || !t.since.IsZero() && time.Since(t.since) < slice {
		return ctx.Err()
	}
	// A channel serves those who wait in order, so this goes to the back of the queue.
	t.release()
	select {
	case t.slots <- struct{}{}:
		t.since = time.Now()
	case <-ctx.Done():
	}
	return ctx.Err()
}

func (t *tenant) release() {
	if !t.since.IsZero() {
		<-t.slots
		t.since = time.Time{}
	}
}
