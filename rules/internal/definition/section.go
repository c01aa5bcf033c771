package definition

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Define returns the game that a section makes of its parent, which is nil if it names none.
func (f *Format) Define(s *Section, parent *Definition) (*Definition, *Fault) {
	entries, fault := f.inOrder(s)
	if fault != nil {
		return nil, fault
	}
	d := blank(f.rules)
	if parent != nil {
		d = *parent
		d.Rules = f.inherit(parent.Rules)
	}
	d.ID, d.Parent, d.Title, d.Summary, d.Text = s.ID, s.Parent, "", "", s.text()
	var keys []Key
	group := -1
	for _, e := range entries {
		at := f.places[e.key]
		if at.group != group {
			group, keys = at.group, f.groups[at.group](&d)
		}
		if err := keys[at.index].set(&d, e.value, at.sides); err != nil {
			return nil, &Fault{e.line, fmt.Errorf("%s: %w", e.key, err)}
		}
	}
	if !d.DoubleStep {
		// A child that turns the step on again has to say from where.
		d.DoubleStepRegion = [2]grid.Set{}
	}
	d.DoubleStep = d.DoubleStepRegion != [2]grid.Set{}
	present := d.Kinds()
	for kind := range present.All {
		if piece := d.Pieces[kind]; piece.PromotesTo != NoKind && !present.Has(piece.PromotesTo) {
			return nil, &Fault{s.Line, fmt.Errorf("promotedPieceType: %c is promoted to the %s, which the game no longer has", piece.Role.Letter(), kinds[piece.PromotesTo].key)}
		}
	}
	return &d, nil
}

// Fault returns what is wrong with the section's text whatever its parent, or nil.
func (s *Section) Fault() *Fault { return s.fault }

// inOrder returns the entries in the order in which keys take effect, which is not the file's. Of a repeated key the last counts.
func (f *Format) inOrder(s *Section) ([]entry, *Fault) {
	if s.fault != nil {
		return nil, s.fault
	}
	known := f.places
	for _, e := range s.entries {
		if _, ok := known[e.key]; !ok {
			return nil, &Fault{e.line, f.unknownKey(e.key)}
		}
	}
	entries := slices.Clone(s.entries)
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(known[a.key].order-known[b.key].order, b.line-a.line) })
	return slices.CompactFunc(entries, func(a, b entry) bool { return a.key == b.key }), nil
}

func (f *Format) unknownKey(name string) error {
	lower := strings.ToLower(core.Clip(name, 64))
	nearest, least := "", 2+len(lower)/8
	for _, known := range f.names {
		if max(len(known)-len(lower), len(lower)-len(known)) > least {
			continue
		}
		if distance := editDistance(lower, strings.ToLower(known)); distance <= least {
			nearest, least = known, distance-1
		}
	}
	if nearest == "" {
		return fmt.Errorf("the key %s is not supported", core.Quote(name))
	}
	return fmt.Errorf("the key %s is not supported; the nearest is %s", core.Quote(name), nearest)
}

// editDistance returns how many letters must be added, dropped or changed to make one word of another.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
