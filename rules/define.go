package rules

import (
	"errors"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/defined"
	"github.com/arbiter/arbiter/rules/internal/definition"
)

// Definitions is what a text in the format of variants.ini gives.
type Definitions struct {
	Catalog  *Catalog   // the one that read the text, with its games too
	Variants []*Variant // the sections that load, in their order
	Last     string     // the id of the last section, whether or not it loads
	// Problems keep a section from loading. Warnings are for one that loads, and is surely not what was meant.
	Problems, Warnings []Remark
}

// A Remark is a problem or a warning about one line of a definition.
type Remark struct {
	Section string // its id; empty if the text as a whole is at fault
	Line    int    // from 1
	Message string
	File    string // empty but for a file that was loaded
}

// Remarks returns the problems and warnings of the loaded files, as [Catalog.Define] has them for a text.
func (c *Catalog) Remarks() (problems, warnings []Remark) {
	c = c.orBuiltIn()
	return slices.Clone(c.problems), slices.Clone(c.warnings)
}

// appendRemarks appends a section's faults.
func appendRemarks(remarks []Remark, file, section string, faults []*definition.Fault) []Remark {
	first := len(remarks)
	for _, fault := range faults {
		remarks = append(remarks, Remark{section, fault.Line, fault.Cause.Error(), file})
	}
	return remarks[:first+len(bounded(remarks[first:]))]
}

// bounded cuts a list short that is too long to be of use, and says so in its last remark.
func bounded(remarks []Remark) []Remark {
	if len(remarks) <= definition.MaxFaults {
		return remarks
	}
	remarks = remarks[:definition.MaxFaults]
	remarks[len(remarks)-1].Message = "there are more from this line on, which are not listed"
	return remarks
}

// Define is [Catalog.Load] for a text that is to be checked as it is written. With no problem, it has at least one game.
// A section may take the id of a game of a loaded file, and then replaces it. Each list of remarks has at most 100.
func (c *Catalog) Define(text string) Definitions {
	c = c.orBuiltIn()
	d := Definitions{Catalog: c.clone()}
	d.Catalog.loader = c.loader.Nested()
	d.Catalog.loader.Identify = d.Catalog.identify
	lastLine := 0
	refusals, err := d.Catalog.loader.Load("definition", strings.NewReader(text), func(game *defined.Game) error {
		v := definedVariant(game)
		d.Catalog.displace(c, v.id)
		err := d.Catalog.add(v)
		if err == nil {
			d.Variants, d.Last, lastLine = append(d.Variants, v), v.id, game.Line
			d.Warnings = appendRemarks(d.Warnings, "", game.ID, game.Warnings)
		}
		return err
	})
	if whole, located := errors.AsType[*defined.Refusal](err); located {
		d.Problems = appendRemarks(nil, "", "", whole.Faults)
	} else if err != nil {
		d.Problems = []Remark{{Line: 1, Message: errors.Unwrap(err).Error()}}
	} else if refusals == nil && d.Variants == nil {
		d.Problems = []Remark{{Line: 1, Message: "the text has no section, such as [mygame:chess]"}}
	}
	for _, refusal := range refusals {
		d.Catalog.displace(c, refusal.ID)
		d.Catalog.refuse(refusal)
		d.Problems = appendRemarks(d.Problems, "", refusal.ID, refusal.Faults)
		if refusal.Line > lastLine {
			d.Last = refusal.ID
		}
	}
	d.Problems, d.Warnings = slices.Clone(bounded(d.Problems)), slices.Clone(bounded(d.Warnings))
	return d
}

// displace takes out the game that goes by a name, if an outer catalog loaded it from a file.
func (c *Catalog) displace(outer *Catalog, name string) {
	folded := foldName(name)
	holder := c.byName[folded]
	if holder == nil || holder != outer.byName[folded] || holder == builtIn().byName[folded] {
		return
	}
	delete(c.byName, foldName(holder.id))
	delete(c.byName, foldName(holder.name))
	c.variants = slices.DeleteFunc(c.variants, func(v *Variant) bool { return v == holder })
}
