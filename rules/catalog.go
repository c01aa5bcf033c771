package rules

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/defined"
	"github.com/arbiter/arbiter/rules/internal/football"
)

// Catalog is a set of games: the built-in ones, and those of any definition files.
// It never changes, and is safe for concurrent use. A nil *Catalog holds the built-in games alone.
type Catalog struct {
	variants []*Variant
	byName   map[string]*Variant // by folded id, name and alias
	// yielding has the built-in names that are younger than definition files. A stored file may use them, and then wins.
	yielding           map[string]*Variant
	refused            []RefusedVariant
	problems, warnings []Remark       // about the loaded files
	loader             defined.Loader // knows the sections so far, which may be parents of later ones
}

// withEngines has the games that have an engine of their own. Being listed here is what brings one to the service, the commands and the tests.
var withEngines = func() *Catalog {
	c := &Catalog{byName: make(map[string]*Variant), yielding: make(map[string]*Variant)}
	for _, def := range []*core.Variant{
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
	} {
		c.mustAdd(engineVariant(def))
	}
	// With no castling, these are their own shuffled forms.
	for _, id := range []string{"antichess", "racingkings"} {
		v := c.byName[id]
		v.aliases = append(slices.Clip(v.aliases), id+"960")
		c.nameYielding(v, id+"960")
	}
	c.byName[""] = c.variants[0]
	return c
}()

// builtIn adds the built-in definitions, which a program that plays none of them never reads.
var builtIn = sync.OnceValue(func() *Catalog {
	c := withEngines.clone()
	c.yielding = maps.Clone(c.yielding)
	for _, game := range defined.BuiltIn() {
		if game.Reserved {
			c.mustAdd(definedVariant(game))
		} else {
			c.addYielding(definedVariant(game))
		}
	}
	for _, id := range []string{"crazyhouse", "threecheck", "kingofthehill", "atomic", "horde"} {
		c.addYielding(engineVariant(chess.Shuffled(c.byName[id].definition())))
	}
	return c
})

func engineVariant(def *core.Variant) *Variant {
	return newVariant(def.ID, def.Name, def.Aliases, func() *core.Variant { return def })
}

func definedVariant(game *defined.Game) *Variant {
	v := newVariant(game.ID, game.Name, game.Aliases, game.Variant)
	v.tableBytes = game.TableBytes
	return v
}

// ErrUnknownVariant is wrapped by the error of a [Lookup] that finds nothing.
var ErrUnknownVariant = errors.New("unknown variant")

// Variants returns the built-in variants, standard chess first.
func Variants() []*Variant { return builtIn().Variants() }

// Lookup finds a built-in variant by its id, its name or an alias, ignoring letter case,
// spaces, dashes and underscores. The empty name is standard chess.
func Lookup(name string) (*Variant, error) { return (*Catalog)(nil).Lookup(name) }

// Variants returns the built-in variants, and then the others in the order of their loading.
// It leaves out a built-in one whose id a file has taken.
func (c *Catalog) Variants() []*Variant {
	c = c.orBuiltIn()
	return slices.DeleteFunc(slices.Clone(c.variants), c.hides)
}

// hides reports whether a game's id leads to another. It then goes by no name, for what is stored of it would not lead back.
func (c *Catalog) hides(v *Variant) bool {
	holder := c.byName[foldName(v.id)]
	return holder != nil && holder != v
}

// Lookup is the package's [Lookup] among all the games of the catalog. The error for a refused id gives the reason.
func (c *Catalog) Lookup(name string) (*Variant, error) {
	folded := foldName(name)
	if v := withEngines.byName[folded]; v != nil {
		return v, nil
	}
	c = c.orBuiltIn()
	if v := c.find(folded); v != nil {
		return v, nil
	}
	for _, refused := range c.refused {
		if foldName(refused.ID) == folded {
			return nil, fmt.Errorf("%w %s: its definition was refused: %w", ErrUnknownVariant, core.Quote(name), refused.Err)
		}
	}
	var ids []string
	for _, v := range withEngines.variants {
		ids = append(ids, v.id)
	}
	return nil, fmt.Errorf("%w %s: the variants are %s and %d more", ErrUnknownVariant, core.Quote(name), strings.Join(ids, ", "), len(c.Variants())-len(ids))
}

// find returns the game that goes by a folded name, or nil.
func (c *Catalog) find(folded string) *Variant {
	if v := c.byName[folded]; v != nil {
		return v
	}
	if v := c.yielding[folded]; v != nil && !c.hides(v) {
		return v
	}
	return nil
}

// identify tells the loader which game a parent's name leads to.
func (c *Catalog) identify(name string) (folded, id string) {
	folded = foldName(name)
	switch v := c.find(folded); {
	case v == nil || folded == "":
		return folded, ""
	case folded == v.id+"960":
		return folded, folded // the game is its own shuffled form, but a child of it may castle
	default:
		return folded, v.id
	}
}

func (c *Catalog) orBuiltIn() *Catalog {
	if c == nil || c.byName == nil {
		return builtIn()
	}
	return c
}

func (c *Catalog) clone() *Catalog {
	return &Catalog{
		variants: slices.Clone(c.variants),
		byName:   maps.Clone(c.byName),
		yielding: c.yielding, // copied by whoever changes it
		refused:  slices.Clone(c.refused),
		problems: slices.Clip(c.problems),
		warnings: slices.Clip(c.warnings),
		loader:   c.loader.Clone(),
	}
}

// add enters a game under all its names. A title that is taken gets the id after it, for the Variant tag of an exported game must lead back to its rules.
func (c *Catalog) add(v *Variant) error {
	if c.byName[foldName(v.name)] != nil {
		v.name = fmt.Sprintf("%s (%s)", v.name, v.id)
	}
	names := append([]string{v.id, v.name}, v.aliases...)
	for _, name := range names {
		if holder := c.byName[foldName(name)]; holder != nil {
			return fmt.Errorf("%s is taken: it names the game %s", core.Quote(name), holder.id)
		}
	}
	for _, name := range names {
		c.byName[foldName(name)] = v
	}
	c.variants = append(c.variants, v)
	return nil
}

func (c *Catalog) mustAdd(v *Variant) {
	if err := c.add(v); err != nil {
		panic(err)
	}
}

// addYielding enters a built-in game under names that a file may take.
func (c *Catalog) addYielding(v *Variant) {
	c.variants = append(c.variants, v)
	c.nameYielding(v, append([]string{v.id, v.name}, v.aliases...)...)
}

func (c *Catalog) nameYielding(v *Variant, names ...string) {
	for _, name := range names {
		folded := foldName(name)
		if holder := cmp.Or(c.byName[folded], c.yielding[folded], v); holder != v {
			panic(fmt.Sprintf("%s names both %s and %s", name, holder.id, v.id))
		}
		c.yielding[folded] = v
	}
}

func foldName(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || core.IsDash(r) || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}
