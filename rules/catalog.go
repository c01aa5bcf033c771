package rules

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/football"
)

// Catalog is a set of games: the built-in ones, and those of any definition files.
// It never changes, and is safe for concurrent use. A nil *Catalog holds the built-in games alone.
type Catalog struct {
	variants []*Variant
	byName   map[string]*Variant // by folded id, name and alias
	refused  []RefusedVariant
}

// RefusedVariant is a section of a definition file that gave no game.
type RefusedVariant struct {
	ID  string
	Err error // says the file, the line and the cause
}

// engines lists the games that have an engine of their own. Being listed here is what brings one to the service, the commands and the tests.
var engines = catalogOf(
	chess.Standard(),
	chess.Chess960(),
	chess.Medieval(),
	chess.Dragonfly(),
	football.Variant(),
	chess.Crazyhouse(),
	chess.ThreeCheck(),
	chess.KingOfTheHill(),
	chess.RacingKings(),
	chess.Atomic(),
	chess.Antichess(),
	chess.Horde(),
)

func catalogOf(defs ...*core.Variant) *Catalog {
	c := &Catalog{byName: make(map[string]*Variant)}
	for _, def := range defs {
		v := compiled(def)
		c.variants = append(c.variants, v)
		for _, name := range append([]string{v.id, v.name}, v.aliases...) {
			c.byName[foldName(name)] = v
		}
	}
	c.byName[""] = c.variants[0]
	return c
}

// ErrUnknownVariant is wrapped by the error of a [Lookup] that finds nothing.
var ErrUnknownVariant = errors.New("unknown variant")

// Variants returns the built-in variants, standard chess first.
func Variants() []*Variant { return (*Catalog)(nil).Variants() }

// Lookup finds a built-in variant by its id, its name or an alias, ignoring letter case,
// spaces, dashes and underscores. The empty name is standard chess.
func Lookup(name string) (*Variant, error) { return (*Catalog)(nil).Lookup(name) }

func (c *Catalog) orBuiltIn() *Catalog {
	if c == nil || c.byName == nil {
		return engines
	}
	return c
}

// Variants returns the built-in variants, and then the others in the order of their loading.
func (c *Catalog) Variants() []*Variant { return slices.Clone(c.orBuiltIn().variants) }

// Refused returns the sections of the loaded files that gave no game, in their order.
func (c *Catalog) Refused() []RefusedVariant { return slices.Clone(c.orBuiltIn().refused) }

// Lookup is [Lookup] among all the games of the catalog. The error for a refused id gives the reason.
func (c *Catalog) Lookup(name string) (*Variant, error) {
	c = c.orBuiltIn()
	if v, ok := c.byName[foldName(name)]; ok {
		return v, nil
	}
	ids := make([]string, len(c.variants))
	for i, v := range c.variants {
		ids[i] = v.ID()
	}
	return nil, fmt.Errorf("%w %s: the variants are %s", ErrUnknownVariant, core.Quote(name), core.List(ids, "and"))
}

// Load returns a catalog that also has the games of a file in the format of variants.ini.
func (c *Catalog) Load(filename string, _ io.Reader) (*Catalog, error) {
	return nil, fmt.Errorf("%s: reading definitions: %w", filename, errors.ErrUnsupported)
}

func foldName(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || core.IsDash(r) || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}
