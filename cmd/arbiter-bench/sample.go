//go:build linux

package main

import "slices"

// A trial runs a contender once, and returns what it measured.
type trial func() (float64, error)

// A sample holds one figure for each round.
type sample []float64

// inTurn runs every trial once a round, so that a machine's slow spell falls on all alike.
func inTurn(rounds int, trials ...trial) ([]sample, error) {
	samples := make([]sample, len(trials))
	for range rounds {
		for i, run := range trials {
			figure, err := run()
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], figure)
		}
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

// ratio is a ratio of medians, with the least and greatest ratio within a round.
type ratio struct{ value, low, high float64 }

func ratioOf(ours, theirs sample) ratio {
	rounds := make(sample, len(ours))
	for i := range rounds {
		rounds[i] = ours[i] / theirs[i]
	}
	return ratio{ours.median() / theirs.median(), slices.Min(rounds), slices.Max(rounds)}
}
