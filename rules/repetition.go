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
	if last-anchor > scanLimit {
		if r.counts == nil || r.from != anchor {
			*r = repetitions{counts: make(map[core.Key]int), from: anchor, end: anchor}
		}
		for ; r.end <= last; r.end++ {
			r.counts[line[r.end].Key()]++
		}
		return r.counts[line[last].Key()]
	}
	count, digest := 1, line[last].summarize()
	for earlier := last - 2; earlier >= anchor; earlier -= 2 {
		if line[earlier].summarize() == digest && line[earlier].Key() == line[last].Key() {
			count++
		}
	}
	return count
}

// summarize returns a number that tells most unequal positions apart at a glance.
func (m *moment) summarize() uint64 {
	if m.digest == 0 {
		board := m.Key().Board
		m.digest = board[0] + 3*board[1] + 5*board[2] + 7*board[3]
	}
	return m.digest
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
