package defined

import "github.com/arbiter/arbiter/rules/internal/grid"

// memory is what rules keep in a position, and what tells it from one that does not repeat it.
// A rule reserves its slots when it is installed. They are copied, and are part of Key and Digest, with no more said.
type memory struct {
	walls  grid.Set // squares that are occupied, but by neither side
	marks  [2]grid.Set
	counts [4][2]uint8 // each by side
}

// slots counts what a game's rules have reserved.
type slots struct{ marks, counts, timers int }

// reserve returns the index of a slot that no other rule has, given the count of its sort.
func reserve(taken *int) int {
	*taken++
	return *taken - 1
}

func (s slots) fit(p *Position) bool {
	return s.marks <= len(p.marks) && s.counts <= len(p.counts) && s.timers <= len(p.timers)
}

func (m *memory) appendKey(packed []byte) []byte {
	if *m == (memory{}) {
		return packed
	}
	packed = appendSet(packed, m.walls)
	for _, marks := range m.marks {
		packed = appendSet(packed, marks)
	}
	for _, count := range m.counts {
		packed = append(packed, count[:]...)
	}
	return packed
}

func appendSet(packed []byte, squares grid.Set) []byte {
	for s := range squares.All {
		packed = append(packed, byte(s))
	}
	return append(packed, byte(grid.NoSquare))
}
