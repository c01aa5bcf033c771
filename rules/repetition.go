package rules

import "github.com/arbiter/arbiter/rules/internal/core"

// scanLimit is how far back a scan for repetitions is cheaper than a map. Games
// with hands can go thousands of moves without an irreversible one, and scanning
// all the way at each would take quadratic time.
const scanLimit = 128

// repetitions indexes the positions since a game's last irreversible move. It is filled only when it is asked.
type repetitions struct {
	from   int              // the moment of the first visit
	visits []visit          // one for each moment from there
	latest map[core.Key]int // each position's last visit
}

// visit is one occurrence of a position.
type visit struct {
	count    int // of the occurrences so far, this one included
	previous int // the visit of the one before, if there is one
	checks   int // for how many turns running the side to move has been in check
}

func (g *Game) repetitions() int { return g.repeats.count(g.line[:g.plies+1]) }

// count returns how often the last position of a line has occurred.
func (r *repetitions) count(line []moment) int {
	last := len(line) - 1
	anchor := line[last].anchor
	if last == anchor {
		return 1
	}
	if last-anchor > scanLimit {
		r.index(line)
		return r.visits[last-anchor].count
	}
	count, digest := 1, line[last].summarize()
	for earlier := last - 2; earlier >= anchor; earlier -= 2 {
		if line[earlier].summarize() == digest && line[earlier].Key() == line[last].Key() {
			count++
		}
	}
	return count
}

// checkedThroughout reports whether the side to move, and whether the other, has been in check at
// each of its turns during the latest occurrences of the last position. There have been that many.
func (r *repetitions) checkedThroughout(line []moment, occurrences int) (mover, other bool) {
	r.index(line)
	last := len(r.visits) - 1
	first := last
	for range occurrences - 1 {
		first = r.visits[first].previous
	}
	turns := (last - first) / 2
	return r.visits[last].checks > turns, r.visits[last-1].checks >= turns
}

// index adds the moments of a line that have no visit yet.
func (r *repetitions) index(line []moment) {
	if anchor := line[len(line)-1].anchor; r.latest == nil || r.from != anchor {
		*r = repetitions{from: anchor, latest: make(map[core.Key]int)}
	}
	for _, m := range line[r.from+len(r.visits):] {
		v, key, n := visit{count: 1}, m.Key(), len(r.visits)
		if previous, seen := r.latest[key]; seen {
			v.count, v.previous = r.visits[previous].count+1, previous
		}
		if len(m.Checkers()) > 0 {
			v.checks = 1
			if n >= 2 {
				v.checks += r.visits[n-2].checks
			}
		}
		r.visits, r.latest[key] = append(r.visits, v), n
	}
}

// forget takes the last of a line's moments out of the index.
func (r *repetitions) forget(line []moment) {
	last := len(line) - 1
	switch {
	case r.from+len(r.visits) != len(line):
		return
	case last == r.from:
		*r = repetitions{}
		return
	}
	if v, key := r.visits[last-r.from], line[last].Key(); v.count > 1 {
		r.latest[key] = v.previous
	} else {
		delete(r.latest, key)
	}
	r.visits = r.visits[:last-r.from]
}

// summarize returns a number that tells most unequal positions apart at a glance.
func (m *moment) summarize() uint64 {
	if m.digest == 0 {
		m.digest = m.Digest()
	}
	return m.digest
}
