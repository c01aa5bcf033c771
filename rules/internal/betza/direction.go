package betza

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// The letters of directions. One of each sort makes a pair, as in fl; h, for half, is of both.
const (
	verticals   = "fbvh"
	horizontals = "lrsh"
)

// shape is a step's two extents, whichever way it is turned.
type shape struct{ long, short int }

func shapeOf(d core.Direction) shape {
	files, ranks := max(d.Files, -d.Files), max(d.Ranks, -d.Ranks)
	return shape{max(files, ranks), min(files, ranks)}
}

// turns returns the four or eight steps of a shape, from the most forward.
func (s shape) turns() []core.Direction {
	var steps []core.Direction
	for ranks := s.long; ranks >= -s.long; ranks-- {
		for files := -s.long; files <= s.long; files++ {
			if step := (core.Direction{Files: files, Ranks: ranks}); shapeOf(step) == s {
				steps = append(steps, step)
			}
		}
	}
	return steps
}

// steps returns those of an atom's steps that the directions among some modifiers pick. With no direction that is all.
func (a atom) steps(modifiers string) []core.Direction {
	// A straight atom has no step between two directions, so there fs is f and s.
	pairs := pairUp(modifiers, len(a.shapes) == 1 && a.shapes[0].short == 0)
	var steps []core.Direction
	for _, shape := range a.shapes {
		for _, step := range shape.turns() {
			if pairs == nil || slices.ContainsFunc(pairs, func(p pair) bool { return p.picks(step) }) {
				steps = append(steps, step)
			}
		}
	}
	return steps
}

// pair is two letters of direction. A letter that stands alone is doubled.
type pair [2]byte

func pairUp(modifiers string, split bool) []pair {
	in := func(letters string, letter byte) bool { return strings.IndexByte(letters, letter) >= 0 }
	var pairs []pair
	for i := 0; i < len(modifiers); i++ {
		first := modifiers[i]
		if !in(verticals+horizontals, first) {
			continue
		}
		second := first
		if i+1 < len(modifiers) && !split {
			next := modifiers[i+1]
			if next == first || in(verticals, first) && in(horizontals, next) || in(horizontals, first) && in(verticals, next) {
				second, i = next, i+1
			}
		}
		pairs = append(pairs, pair{first, second})
	}
	return pairs
}

// picks reports whether a step goes the pair's way. The second letter names the step's longer
// extent and the first its shorter, so lfN goes two forward and one left, and flN the reverse.
func (p pair) picks(step core.Direction) bool {
	switch {
	case p[0] == 'h':
		return p[1] == 'r' && isRightHanded(step) || p[1] == 'l' && isRightHanded(core.Direction{Files: -step.Files, Ranks: step.Ranks})
	case p[1] == 'h':
		return extent(p[0], step) >= 0
	}
	return extent(p[1], step) == shapeOf(step).long && extent(p[0], step) >= 0
}

// extent returns how far a step goes in a letter's direction.
func extent(letter byte, step core.Direction) int {
	switch letter {
	case 'f':
		return step.Ranks
	case 'b':
		return -step.Ranks
	case 'r':
		return step.Files
	case 'l':
		return -step.Files
	case 'v':
		return max(step.Ranks, -step.Ranks)
	}
	return max(step.Files, -step.Files)
}

// isRightHanded reports whether a step is a quarter turn or several from the one that goes its longer extent forward and its shorter to the right.
func isRightHanded(step core.Direction) bool {
	s := shapeOf(step)
	for range 4 {
		if step == (core.Direction{Files: s.short, Ranks: s.long}) {
			return true
		}
		step = core.Direction{Files: step.Ranks, Ranks: -step.Files}
	}
	return false
}
