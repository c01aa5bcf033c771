package fair

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestJobsTakeTurnsBySlices(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slots := make(chan struct{}, 1)
		var turns []rune
		var jobs sync.WaitGroup
		start := func(name rune, pieces int) {
			jobs.Go(func() {
				ctx, release := Share(t.Context(), slots)
				defer release()
				for range pieces {
					if err := Yield(ctx); err != nil {
						t.Error(err)
					}
					turns = append(turns, name)
					time.Sleep(slice / 2)
				}
			})
			synctest.Wait()
		}
		start('a', 6)
		start('b', 3)
		start('c', 1)
		if jobs.Wait(); !slices.Equal(turns, []rune("aabbcaabaa")) || len(slots) != 0 {
			t.Errorf("the turns were %q, and %d places are kept", string(turns), len(slots))
		}
	})
}

func TestAJobThatIsCancelledStopsWaiting(t *testing.T) {
	slots := make(chan struct{}, 1)
	slots <- struct{}{}
	ctx, cancel := context.WithCancel(t.Context())
	ctx, release := Share(ctx, slots)
	cancel()
	err := Yield(ctx)
	if release(); !errors.Is(err, context.Canceled) || len(slots) != 1 {
		t.Errorf("got %v, and %d places are held", err, len(slots))
	}
}
