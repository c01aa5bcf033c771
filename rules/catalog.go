package rules

import (
	"cmp"
	"errors"
	"fmt"
	"io"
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

// RefusedVariant is a section of a definition file that gave no game.
type RefusedVariant struct {
	ID  string
	Err error // says the file, the line and the cause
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

// Refused returns the sections of the loaded files that gave no game, in their order.
func (c *Catalog) Refused() []RefusedVariant {
	if c == nil {
		return nil
	}
	return slices.Clone(c.refused)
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

// Load returns a catalog that also has the games of a file in the format of variants.ini. The filename is for messages.
// A section may have the name of a built-in game that is younger than the format, and then replaces it.
// A bad section is left out, and listed by [Catalog.Refused]. The error is for a file that cannot be read, or gives no game.
func (c *Catalog) Load(filename string, r io.Reader) (*Catalog, error) {
	c = c.orBuiltIn()
	next := c.clone()
	next.loader.Identify = next.identify
	refusals, err := next.loader.Load(filename, r, func(game *defined.Game) error {
		err := next.add(definedVariant(game))
		if err == nil {
			next.warnings = appendRemarks(next.warnings, filename, game.ID, game.Warnings)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	var reasons []error
	for _, refusal := range refusals {
		next.refused = append(next.refused, RefusedVariant{refusal.ID, refusal})
		next.problems = appendRemarks(next.problems, filename, refusal.ID, refusal.Faults)
		for _, fault := range refusal.Faults {
			reasons = append(reasons, &defined.Refusal{File: filename, Line: fault.Line, Cause: fault.Cause})
		}
	}
	switch {
	case len(next.variants) > len(c.variants):
		for _, refusal := range refusals {
			next.withdraw(refusal.ID)
		}
		return next, nil
	case len(reasons) == 0:
		return nil, fmt.Errorf("%s gives no game: it has no section, such as [mygame:chess]", filename)
	}
	return nil, fmt.Errorf("%s gives no game:\n%w", filename, errors.Join(reasons...))
}

// withdraw takes a refused section's id from the built-in game that would have yielded it, for that is not the game that is meant by it.
func (c *Catalog) withdraw(id string) {
	folded := foldName(id)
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

func (c *Catalog) orBuiltIn() *Catalog {
	if c == nil || c.byName == nil {
		return builtIn()
	}
	return c
}

func (c *Catalog) clone() *Catalog {
	return &Catalog{slices.Clone(c.variants), maps.Clone(c.byName), c.yielding, slices.Clone(c.refused), slices.Clip(c.problems), slices.Clip(c.warnings), c.loader.Clone()}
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
