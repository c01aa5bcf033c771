package defined

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
)

// The rules of this file exist to show what the hooks can carry. No game has them.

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
	wider := definition.NewFormat(append(allRules(), turningBack()))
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
