package defined

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// The rules of this file exist to show what the hooks can carry. No game has them.

// resting lets a king stay where it is. The passes are timed, and a side that has none of its limit left loses.
type resting struct{ limit [2]int }

func (r *resting) Keys() []definition.Key {
	return []definition.Key{definition.Sided("sampleRests", definition.ReadCount, &r.limit)}
}

func (r *resting) install(v *variant) {
	if r.limit == [2]int{} {
		return
	}
	taken := [2]int{reserve(&v.slots.timers), reserve(&v.slots.timers)}
	v.addMoves(core.FormPass, func(p *Position, moves []core.Action, _ scope) []core.Action {
		king := p.kings.And(p.side(p.turn)).First().Core()
		if pass := core.NewAction(core.Pass, core.King, king, king); !p.exposes(pass) {
			return append(moves, pass)
		}
		return moves
	}, func(_ *Position, in *core.Intent) (core.Refusal, bool) {
		return core.Refuse(core.KingInCheck, say.NullMoveInCheck), in.Form == core.FormPass
	})
	v.afterMove(func(p *Position, a core.Action, next *Position) change {
		if a.Kind() == core.Pass {
			next.timers[taken[p.turn]]++
		}
		return 0
	})
	v.vouch()
	spent := func(p *Position, c core.Color) bool { return r.limit[c] > 0 && int(p.timers[taken[c]]) >= r.limit[c] }
	v.end(func(p *Position) core.Ending {
		return core.WinFor(spent(p, core.Black), spent(p, core.White), core.MoveLimit)
	}, func(_ *Position, c core.Color) bool { return r.limit[c.Other()] > 0 })
}

// turningBack lets a promoted piece lose its plus without moving.
func turningBack() rule {
	return whenSet("sampleTurningBack", true, func(v *variant) {
		v.recycles = true
		v.addMoves(core.FormMove, func(p *Position, moves []core.Action, asked scope) []core.Action {
			for s := range p.side(p.turn).And(asked.sources).And(asked.wanted).All {
				if role := p.at(s).Role(); role.IsPromoted() && !p.kingChecked() {
					moves = append(moves, core.NewAction(core.Normal, role, s.Core(), s.Core()).Demoting())
				}
			}
			return moves
		}, func(*Position, *core.Intent) (core.Refusal, bool) { return core.Refusal{}, false })
	})
}

// sampleDefinition defines a child of a built-in game in a format that also has the sample rules.
func sampleDefinition(t *testing.T, parent, keys string) *definition.Definition {
	t.Helper()
	sections, err := definition.Read(strings.NewReader(catalog + "\n[sample:" + parent + "]\n" + keys))
	if err != nil {
		t.Fatal(err)
	}
	wider := definition.NewFormat(append(allRules(), new(resting), turningBack()))
	defined := make(map[string]*definition.Definition)
	for _, section := range sections {
		def, fault := wider.Define(section, defined[section.Parent])
		if fault != nil {
			t.Fatal(fault)
		}
		defined[def.ID] = def
	}
	return defined["sample"]
}
