// Package pace is for a server that works for strangers, and so must bound what one of them can take.
// A program that plays its own games needs none of it.
//
// A stranger's definition can make one list of moves take minutes. Give such a game a lap with
// Game.SetPace, and use it within [Run].
//
// A search can hold a core for long, and much memory. [WithSlots] makes searches take
// turns, and [WithLongSearch] lets the server admit the one that an ending needs.
package pace

import (
	"context"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/fair"
)

// ErrTooManyMoves stops a paced game in a position whose moves would take too much memory to list.
var ErrTooManyMoves = core.ErrTooManyMoves

// Run does work that uses paced games. Its error is that of the work, or that which
// stopped a game: its lap's, or [ErrTooManyMoves]. A stopped game must not be used again.
func Run(work func() error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case core.Halt:
			err = cause.Err
		default:
			panic(cause)
		}
	}()
	return work()
}

// WithSlots bounds the cores that long searches take between them. Under the context that it returns, which is
// for one goroutine, a search holds a place in slots while it works, and every few milliseconds lets those that
// wait go first. Call release when the search has returned.
func WithSlots(ctx context.Context, slots chan struct{}) (bounded context.Context, release func()) {
	return fair.Share(ctx, slots)
}

// Yield has other long work, such as a lap, take its turn in the slots of [WithSlots]. The error is the context's.
func Yield(ctx context.Context) error { return fair.Yield(ctx) }

// WithLongSearch returns a context under which Game.EndContext, if its brief search decides nothing, calls admit before
// it goes on. That may wait for memory, and returns how many positions to search, or the error for EndContext to return.
func WithLongSearch(ctx context.Context, admit func() (positions int, err error)) context.Context {
	return fair.WithAdmission(ctx, admit)
}
