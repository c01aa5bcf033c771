package definition

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Define returns the game that a section makes of its parent, which is nil if it names none, and its faults as they were found.
// With faults the game is good only for finding those of its start, and is nil if they could not be told from these.
func (f *Format) Define(s *Section, parent *Definition) (*Definition, []*Fault) {
	return f.define(s, parent, new(mistakes))
}

// Faults returns what is wrong with a section whatever its parent.
func (f *Format) Faults(s *Section) []*Fault {
	_, faults := f.define(s, nil, &mistakes{lettersLost: true, promotionsLost: true})
	return faults
}

func (f *Format) define(s *Section, parent *Definition, m *mistakes) (*Definition, []*Fault) {
	d := blank(f.rules)
	if parent != nil {
		d = *parent
		d.Rules = f.inherit(parent.Rules)
	}
	d.ID, d.Parent, d.Title, d.Summary, d.Text = s.ID, s.Parent, "", "", s.text()
	inherited, entries := d.Kinds(), f.inOrder(f.known(s, m))
	ofPieces, _ := slices.BinarySearchFunc(entries, boardGroup, func(e entry, group int) int { return f.places[e.key].group - group })
	f.obey(&d, entries[:ofPieces], m)
	m.addStandIns(&d)
	f.obey(&d, entries[ofPieces:], m)
	if !d.DoubleStep {
		// A child that turns the step on again has to say from where.
		d.DoubleStepRegion = [2]grid.Set{}
	}
	d.DoubleStep = d.DoubleStepRegion != [2]grid.Set{}
	present := d.Kinds()
	for kind := range present.All {
		switch piece := &d.Pieces[kind]; {
		case piece.PromotesTo == NoKind || present.Has(piece.PromotesTo):
		case !inherited.Has(kind):
			piece.PromotesTo = NoKind // the parent did not have the piece, and the section asked for no promotion
		default:
			if m.boardLost = true; !m.promotionsLost {
				m.faults = append(m.faults, &Fault{s.Line, fmt.Errorf("promotedPieceType: %c is promoted to the %s, which the game no longer has", piece.Role.Letter(), piece.PromotesTo.Key())})
			}
		}
	}
	if m.lettersLost || m.boardLost {
		return nil, m.faults
	}
	return &d, m.faults
}

func (f *Format) obey(d *Definition, entries []entry, m *mistakes) {
	var keys []Key
	group := -1
	for _, e := range entries {
		at := f.places[e.key]
		if at.group != group {
			group, keys = at.group, f.groups[at.group](d)
		}
		if err := keys[at.index].set(d, e.value, at.sides); err != nil {
			m.refuse(f, e, err)
		}
	}
}

// known returns the entries whose keys the format has, and notes all other lines as mistakes.
func (f *Format) known(s *Section, m *mistakes) []entry {
	m.faults = slices.Clone(s.faults)
	for _, e := range s.garbled {
		m.lose(f, e.key, e.value)
	}
	entries, unknown := make([]entry, 0, len(s.entries)), 0
	for _, e := range s.entries {
		if _, ok := f.places[e.key]; ok {
			entries = append(entries, e)
			continue
		}
		if unknown++; unknown > MaxFaults+1 {
			m.lettersLost, m.promotionsLost = true, true
			continue
		}
		cause, nearest := fmt.Errorf("the key %s is not supported", core.Quote(e.key)), f.nearest(e.key)
		if nearest != "" {
			cause = fmt.Errorf("%w; the nearest is %s", cause, nearest)
		}
		m.faults = append(m.faults, &Fault{e.line, cause})
		m.lose(f, nearest, e.value)
	}
	return entries
}

// inOrder returns entries in the order in which keys take effect, which is not the file's. Of a repeated key the last counts.
func (f *Format) inOrder(entries []entry) []entry {
	entries = slices.Clone(entries)
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(f.places[a.key].order-f.places[b.key].order, b.line-a.line) })
	return slices.CompactFunc(entries, func(a, b entry) bool { return a.key == b.key })
}
