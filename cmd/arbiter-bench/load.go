//go:build linux

package main

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

// callers is how many calls are in flight under full load.
const callers = 16

// load has each caller make a call every interval, or without pause if that is 0,
// and returns the latencies in milliseconds.
func load(ctx context.Context, do call, duration, interval time.Duration) (sample, error) {
	var group sync.WaitGroup
	var latencies [callers]sample
	var failures [callers]error
	start := time.Now()
	for caller := range callers {
		group.Go(func() {
			for n := caller; failures[caller] == nil && time.Since(start) < duration; n += callers {
				time.Sleep(time.Until(start.Add(interval * time.Duration(n) / callers)))
				sent := time.Now()
				failures[caller] = do(ctx, n)
				latencies[caller] = append(latencies[caller], milliseconds(time.Since(sent)))
			}
		})
	}
	group.Wait()
	return slices.Concat(latencies[:]...), errors.Join(failures[:]...)
}

// efficiency returns the trial of work, at size a call, for each second of the server's CPU, which leaves the client's cost out.
func (s *server) efficiency(ctx context.Context, do call, size float64, duration time.Duration) trial {
	return func() (float64, error) {
		before, errBefore := cpuSeconds(s.pid())
		calls, err := load(ctx, do, duration, 0)
		after, errAfter := cpuSeconds(s.pid())
		return size * float64(len(calls)) / (after - before), errors.Join(err, errBefore, errAfter)
	}
}

// halfLoad finds how many calls a second the machine can make, and then makes half as many.
func halfLoad(ctx context.Context, do call, duration time.Duration) (rate float64, latencies sample, err error) {
	full, err := load(ctx, do, duration, 0)
	if err != nil {
		return 0, nil, err
	}
	interval := 2 * callers * duration / time.Duration(len(full))
	latencies, err = load(ctx, do, 2*duration, interval)
	return float64(len(latencies)) / (2 * duration).Seconds(), latencies, err
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
