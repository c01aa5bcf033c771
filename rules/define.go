package rules

import (
	"errors"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/defined"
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
}

// Define is [Catalog.Load] for a text that is to be checked as it is written. With no problem, it has at least one game.
func (c *Catalog) Define(text string) Definitions {
	d := Definitions{Catalog: c.orBuiltIn().clone()}
	lastLine := 0
	refusals, err := d.Catalog.loader.Load("definition", strings.NewReader(text), func(game *defined.Game) error {
		v := definedVariant(game)
		err := d.Catalog.add(v)
		if err == nil {
			d.Variants, d.Last, lastLine = append(d.Variants, v), v.id, game.Line
		}
		return err
	})
	if whole, located := errors.AsType[*defined.Refusal](err); located {
		refusals = append(refusals, whole)
	} else if err != nil {
		refusals = append(refusals, &defined.Refusal{Line: 1, Cause: errors.Unwrap(err)})
	} else if refusals == nil && d.Variants == nil {
		refusals = append(refusals, &defined.Refusal{Line: 1, Cause: errors.New("the text has no section, such as [mygame:chess]")})
	}
	for _, refusal := range refusals {
		d.Problems = append(d.Problems, Remark{refusal.ID, refusal.Line, refusal.Cause.Error()})
		if refusal.Line > lastLine {
			d.Last = refusal.ID
		}
	}
	return d
}
