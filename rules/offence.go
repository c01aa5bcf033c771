package rules

import "github.com/arbiter/arbiter/rules/internal/core"

// A pursuit is a piece that the moves of one side have wronged, for so many moves running.
type pursuit struct {
	victim core.Square
	moves  int
}

// offenders reports whether the side to move, and whether the other, has wronged one and the same piece with
// each of its moves during the latest occurrences of a line's last position. There have been that many.
func (s *stretch) offenders(line []moment, offence *core.Offence, occurrences int) (mover, other bool) {
	last := len(s.visits) - 1
	first := last
	for range occurrences - 1 {
		first = s.visits[first].previous
	}
	throughout := func(n int) bool {
		for _, p := range s.pursuits(line[s.from:], offence, n) {
			if p.moves >= (last-first)/2 {
				return true
			}
		}
		return false
	}
	return throughout(last - 1), throughout(last)
}

// pursuits returns those that the move to the nth visit goes on with. It looks back only to the side's
// last harmless move, and remembers, so that a history takes linear time however often it is asked.
func (s *stretch) pursuits(line []moment, offence *core.Offence, n int) []pursuit {
	earliest := n
	for ; earliest > 0; earliest -= 2 {
		v := &s.visits[earliest]
		if _, known := v.pursuits[offence]; known {
			break
		}
		var begun []pursuit
		for _, victim := range offence.Victims(line[earliest-1].Position, line[earliest].Previous, line[earliest].Position) {
			begun = append(begun, pursuit{victim, 1})
		}
		if v.pursuits == nil {
			v.pursuits = map[*core.Offence][]pursuit{}
		}
		if v.pursuits[offence] = begun; begun == nil {
			break
		}
	}
	for ; earliest < n; earliest += 2 {
		if earliest > 0 {
			continuePursuits(s.visits[earliest].pursuits[offence], line[earliest+1].Previous, s.visits[earliest+2].pursuits[offence])
		}
	}
	return s.visits[n].pursuits[offence]
}

// continuePursuits adds the earlier pursuits to the later ones of the same pieces, one of which may have fled in between.
func continuePursuits(earlier []pursuit, reply core.Action, later []pursuit) {
	for _, p := range earlier {
		if p.victim != core.NoSquare && p.victim == reply.From() {
			p.victim = reply.To()
		}
		for i := range later {
			if later[i].victim == p.victim {
				later[i].moves += p.moves
			}
		}
	}
}
