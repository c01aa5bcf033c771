package rules

import "github.com/arbiter/arbiter/rules/internal/core"

// scanLimit is how far back a scan for repetitions is cheaper than a map. Games
// with hands can go thousands of moves without an irreversible one, and scanning
// all the way at each would take quadratic time.
const scanLimit = 128

// repetitions counts how often the last position of a game has occurred.
type repetitions struct {
	counts    map[core.Key]int
	from, end int // counts covers the positions from this one up to, not including, that
}

func (r *repetitions) count(line []moment) int {
	last := len(line) - 1
	anchor := line[last].anchor
	if last == anchor {
		return 1
	}
	key := line[last].Key()
	if last-anchor > scanLimit {
		if r.counts == nil || r.from != anchor {
			*r = repetitions{counts: make(map[core.Key]int), from: anchor, end: anchor}
		}
		for ; r.end <= last; r.end++ {
			r.counts[line[r.end].Key()]++
		}
		return r.counts[key]
	}
	count := 1
	for earlier := last - 2; earlier >= anchor; earlier -= 2 {
		if line[earlier].Key() == key {
			count++
		}
	}
	return count
}

// forget takes the last of a game's positions out of the counts.
func (r *repetitions) forget(line []moment) {
	if r.end == len(line) {
		r.end--
		r.counts[line[r.end].Key()]--
		if r.end == r.from {
			*r = repetitions{}
		}
	}
}
