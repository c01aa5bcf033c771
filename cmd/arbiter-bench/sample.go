//go:build linux

package main

import (
	"fmt"
	"slices"
)

// A trial runs a contender once, and returns what it measured.
type trial func() (float64, error)

// A sample holds one figure for each round.
type sample []float64

// inTurn runs every trial once a round, so that a machine's slow spell falls on all alike.
func (b *bench) inTurn(trials ...trial) ([]sample, error) {
	samples := make([]sample, len(trials))
	defer fmt.Fprint(b.progress, " ")
	for range b.rounds {
		for i, run := range trials {
			figure, err := run()
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], figure)
		}
		fmt.Fprint(b.progress, ".")
	}
	return samples, nil
}

// quantile interpolates between the two nearest figures.
func (s sample) quantile(q float64) float64 {
	sorted := slices.Sorted(slices.Values(s))
	place := q * float64(len(sorted)-1)
	below := int(place)
	above := min(below+1, len(sorted)-1)
	return sorted[below] + (sorted[above]-sorted[below])*(place-float64(below))
}

func (s sample) median() float64 { return s.quantile(0.5) }

// rates turns the seconds that some work took, less a fixed overhead, into work a second.
func (s sample) rates(work, overhead float64) sample {
	rates := make(sample, len(s))
	for i, seconds := range s {
		rates[i] = work / (seconds - overhead)
	}
	return rates
}

// ratio is the median, least and greatest of the rounds' ratios. The two figures of a round
// are taken within seconds, and so on a machine of much the same speed.
type ratio struct{ value, low, high float64 }

func ratioOf(ours, theirs sample) ratio {
	rounds := make(sample, len(ours))
	for i := range rounds {
		rounds[i] = ours[i] / theirs[i]
	}
	return ratio{rounds.median(), slices.Min(rounds), slices.Max(rounds)}
}
