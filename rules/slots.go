package rules

import (
	"context"

	"github.com/arbiter/arbiter/rules/internal/fair"
)

// WithSlots bounds the cores that long searches take between them. Under the context that it returns, which is
// for one goroutine, a search holds a place in slots while it works, and every few milliseconds lets those that
// wait go first. Call release when the search has returned.
func WithSlots(ctx context.Context, slots chan struct{}) (bounded context.Context, release func()) {
	return fair.Share(ctx, slots)
}

// Yield has other long work take its turn in the slots of [WithSlots], as a search does. The error is the context's.
func Yield(ctx context.Context) error { return fair.Yield(ctx) }
