package rules

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// scanLimit is how far back a scan for repetitions is cheaper than a map. Games
// with hands can go thousands of moves without an irreversible one, and scanning
// all the way at each would take quadratic time.
const scanLimit = 128

// repetitions indexes a game's line, as far as it has been asked about. A stretch stays when an
// irreversible move ends it, since a variation may take that move back.
type repetitions []stretch

// A stretch indexes positions that no irreversible move parts.
type stretch struct {
	from   int              // the moment of the first visit
	visits []visit          // one for each moment from there
	latest map[core.Key]int // each position's last visit
}

// visit is one occurrence of a position.
type visit struct {
	count    int // of the occurrences so far, this one included
	previous int // the visit of the one before, if there is one
	// pursuits are those of the move that led here, for each offence that has been asked about.
	pursuits map[*core.Offence][]pursuit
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
		return r.index(line).visits[last-anchor].count
	}
	count, digest := 1, line[last].summarize()
	for earlier := last - 2; earlier >= anchor; earlier -= 2 {
		if line[earlier].summarize() == digest && line[earlier].Key() == line[last].Key() {
			count++
		}
	}
	return count
}

// index returns the last stretch of a line, with a visit for each of its moments.
func (r *repetitions) index(line []moment) *stretch {
	if anchor := line[len(line)-1].anchor; len(*r) == 0 || r.last().from != anchor {
		*r = append(*r, stretch{from: anchor, latest: make(map[core.Key]int)})
	}
	s := r.last()
	for _, m := range line[s.from+len(s.visits):] {
		v, key, n := visit{count: 1}, m.Key(), len(s.visits)
		if previous, seen := s.latest[key]; seen {
			v.count, v.previous = s.visits[previous].count+1, previous
		}
		s.visits, s.latest[key] = append(s.visits, v), n
	}
	return s
}

func (r repetitions) last() *stretch { return &r[len(r)-1] }

// forget takes the last of a line's moments out of the index.
func (r *repetitions) forget(line []moment) {
	if len(*r) == 0 || r.last().from+len(r.last().visits) != len(line) {
		return
	}
	s, last := r.last(), len(line)-1
	if last == s.from {
		*r = slices.Delete(*r, len(*r)-1, len(*r))
		return
	}
	if v, key := s.visits[last-s.from], line[last].Key(); v.count > 1 {
		s.latest[key] = v.previous
	} else {
		delete(s.latest, key)
	}
	s.visits = s.visits[:last-s.from]
}

// summarize returns a number that tells most unequal positions apart at a glance.
func (m *moment) summarize() uint64 {
	if m.digest == 0 {
		m.digest = m.Digest()
	}
	return m.digest
}
