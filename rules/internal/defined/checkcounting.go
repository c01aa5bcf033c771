package defined

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
)

// checkCounting is winning by giving so many checks.
type checkCounting struct{ on bool }

func (r *checkCounting) Keys() []definition.Key {
	return []definition.Key{definition.One("checkCounting", definition.ReadBool, &r.on)}
}

func (r *checkCounting) install(v *variant) {
	v.doubt(r.doubt)
	if !r.on {
		// A child that does away with counting keeps its parent's start.
		v.addField(field{read: func(_ *Position, text *fields) error { return cutChecks(text, new([2]uint8)) }})
		return
	}
	left := checksLeft(reserve(&v.slots.counts))
	v.CountsChecks = true
	v.afterMove(left.count)
	v.vouch()
	v.end(left.ending, left.hope)
	v.addField(field{left.read, left.write, left.validate, left.detail})
	v.tell(aboutChecks, func(l *lesson) {
		l.say("Giving enough checks wins: %s.", v.bySide(func(c core.Color) string { return strconv.Itoa(int(v.start.counts[left][c])) }))
	})
}

func (r *checkCounting) doubt(w *review) {
	w.needs("a king", w.kinds.Has(definition.King), "checkCounting")
	switch counted := w.startHas("+"); {
	case r.on && !counted:
		w.warn("checks are counted from no number, so the first one wins; give startFen a count such as 3+3 after its en passant field", "checkCounting", "startFen")
	case !r.on && counted && w.sets("startFen"):
		w.warn("the checks in startFen do nothing without checkCounting", "startFen")
	}
}

// checksLeft is the slot of the checks that each side has yet to give.
type checksLeft int

func (left checksLeft) count(p *Position, _ core.Action, next *Position) change {
	if p.counts[left][p.turn] == 0 || !next.kingChecked() {
		return 0
	}
	next.counts[left][p.turn]--
	return lastingChange
}

func (left checksLeft) ending(p *Position) core.Ending {
	return core.WinFor(p.counts[left][core.White] == 0, p.counts[left][core.Black] == 0, core.CheckCount)
}

func (left checksLeft) hope(p *Position, c core.Color) bool {
	return !p.neverChecks(c) || p.counts[left][c] == 0
}

// read takes the checks still needed (3+2) before the counters, or those given (+0+1) after them.
// With neither they are those of the start, and where that has neither the first check wins.
func (left checksLeft) read(p *Position, text *fields) error {
	needed, start := &p.counts[left], &p.variant.start
	if *needed = start.counts[left]; p == start {
		*needed = [2]uint8{1, 1}
	}
	last := len(text.rest) - 1
	if last < 0 || !strings.HasPrefix(text.rest[last], "+") {
		return cutChecks(text, needed)
	}
	given, err := parseChecks(text.rest[last][1:])
	for c := range given {
		needed[c] -= min(given[c], needed[c])
	}
	text.rest = text.rest[:last]
	return err
}

// cutChecks takes the checks still needed out of a text, if it has them.
func cutChecks(text *fields, needed *[2]uint8) (err error) {
	if len(text.rest) > 0 && strings.Contains(text.rest[0], "+") {
		*needed, err = parseChecks(text.rest[0])
		text.rest = text.rest[1:]
	}
	return err
}

func parseChecks(field string) ([2]uint8, error) {
	first, second, _ := strings.Cut(field, "+")
	white, errWhite := strconv.ParseUint(first, 10, 8)
	black, errBlack := strconv.ParseUint(second, 10, 8)
	if errWhite != nil || errBlack != nil {
		return [2]uint8{}, fmt.Errorf("the checks field is %s, not two counts such as 3+2", core.Quote(field))
	}
	return [2]uint8{uint8(white), uint8(black)}, nil
}

func (left checksLeft) write(p *Position, text *fields) {
	text.rest = slices.Insert(text.rest, 0, fmt.Sprintf("%d+%d", p.counts[left][core.White], p.counts[left][core.Black]))
}

func (left checksLeft) validate(p *Position) error {
	for c, most := range p.variant.start.counts[left] {
		if needed := p.counts[left][c]; needed > most {
			return fmt.Errorf("%s needs %d checks, more than the %d at the start", core.Color(c), needed, most)
		}
	}
	return nil
}

func (left checksLeft) detail(p *Position, details core.Details) core.Details {
	for c, most := range p.variant.start.counts[left] {
		details.ChecksGiven[c] = most - p.counts[left][c]
	}
	return details
}
