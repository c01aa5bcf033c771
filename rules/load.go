package rules

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/defined"
)

// RefusedVariant is a section of a definition file that gave no game.
type RefusedVariant struct {
	ID  string
	Err error // says the file, the line and the cause
}

// Load returns a catalog that also has the games of a file in the format of variants.ini. The filename is for messages.
// A section may have the name of a built-in game that is younger than the format, and then replaces it.
// A bad section is left out, and listed by [Catalog.Refused]. The error is for a file that cannot be read, or gives no game.
func (c *Catalog) Load(filename string, r io.Reader) (*Catalog, error) {
	c = c.orBuiltIn()
	next := c.clone()
	next.loader.Identify = next.identify
	loaded := false
	refusals, err := next.loader.Load(filename, r, func(game *defined.Game) error {
		err := next.add(definedVariant(game))
		if err == nil {
			loaded = true
			next.warnings = appendRemarks(next.warnings, filename, game.ID, game.Warnings)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	var reasons []error
	for _, refusal := range refusals {
		next.refuse(refusal)
		next.problems = appendRemarks(next.problems, filename, refusal.ID, refusal.Faults)
		for _, fault := range refusal.Faults {
			reasons = append(reasons, &defined.Refusal{File: filename, Line: fault.Line, Cause: fault.Cause})
		}
	}
	switch {
	case loaded:
		return next, nil
	case len(reasons) == 0:
		return nil, fmt.Errorf("%s gives no game: it has no section, such as [mygame:chess]", filename)
	}
	return nil, fmt.Errorf("%s gives no game:\n%w", filename, errors.Join(reasons...))
}

// refuse lists a section, and takes its id from the built-in game that would have yielded it, for that is not the game that is meant by it.
func (c *Catalog) refuse(section *defined.Refusal) {
	c.refused = append(c.refused, RefusedVariant{section.ID, section})
	folded := foldName(section.ID)
	v := c.yielding[folded]
	if v == nil {
		return
	}
	c.yielding = maps.Clone(c.yielding)
	delete(c.yielding, folded)
	if foldName(v.id) == folded {
		maps.DeleteFunc(c.yielding, func(_ string, named *Variant) bool { return named == v })
		c.variants = slices.DeleteFunc(c.variants, func(listed *Variant) bool { return listed == v })
	}
}

// Refused returns the sections of the loaded files that gave no game, in their order.
func (c *Catalog) Refused() []RefusedVariant {
	if c == nil {
		return nil
	}
	return slices.Clone(c.refused)
}
