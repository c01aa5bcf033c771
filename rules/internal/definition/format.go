package definition

import (
	"reflect"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Rule is a pointer to the settings of a rule that a game may have. A child shares them with its parent
// until it sets one of their keys, so nothing but a key may write to them.
type Rule interface {
	// Keys returns the keys that fill these settings, in the order in which they take effect.
	Keys() []Key
}

// uninherited is a Rule whose settings a child does not take from its parent.
type uninherited interface{ Uninherited() }

// inherit returns the settings from which a child sets out.
func (f *Format) inherit(parent []Rule) []Rule {
	rules := slices.Clone(parent)
	for i, rule := range rules {
		if _, is := rule.(uninherited); is {
			rules[i] = f.rules[i]
		}
	}
	return rules
}

// Key is a name in a section, bound to the setting that it fills.
type Key struct {
	name   string
	sided  bool // White or Black may follow the name
	worded bool // its value is one of a few words
	set    func(d *Definition, value string, sides []core.Color) error
}

// Reader makes sense of a value. It needs the definition for the letters of its pieces.
type Reader[T any] func(d *Definition, value string) (T, error)

// One returns a key that fills a setting.
func One[T any](name string, read Reader[T], setting *T) Key {
	return Key{name, false, isWord[T](), func(d *Definition, text string, _ []core.Color) error {
		value, err := read(d, text)
		if err == nil {
			*setting = value
		}
		return err
	}}
}

// isWord reports whether a setting is chosen by a word, as all are but numbers, text, pieces and squares.
func isWord[T any]() bool {
	switch any((*T)(nil)).(type) {
	case *int, *string, *Kind, *Kinds, *grid.Set:
		return false
	}
	return true
}

// Sided returns a key that fills a setting for both sides, or for the one whose name follows its own.
func Sided[T any](name string, read Reader[T], setting *[2]T) Key {
	return Key{name, true, isWord[T](), func(d *Definition, text string, sides []core.Color) error {
		value, err := read(d, text)
		if err != nil {
			return err
		}
		for _, c := range sides {
			setting[c] = value
		}
		return nil
	}}
}

func custom(name string, set func(d *Definition, value string) error) Key {
	return Key{name: name, set: func(d *Definition, value string, _ []core.Color) error { return set(d, value) }}
}

// Format is the keys that a section may have: those of every game, and those of some rules.
type Format struct {
	rules  []Rule // with their defaults
	groups []group
	names  []string // in the order in which they take effect
	places map[string]place

	spellings []spelling // of the names
}

// group binds some keys to a definition that is being made.
type group func(d *Definition) []Key

// place is where a name's key is found.
type place struct {
	order, group, index int
	sides               []core.Color
	worded              bool
}

// boardGroup follows the groups of the pieces, each of which begins with the key that declares its piece.
const boardGroup = int(AnyKind - Pawn)

func (at place) declaresPiece() bool { return at.group < boardGroup && at.index == 0 }

var colors = []core.Color{core.White, core.Black}

// NewFormat returns the format that has some rules, whose settings are their defaults.
func NewFormat[R Rule](rules []R) *Format {
	f := &Format{groups: commonKeys(), places: make(map[string]place)}
	for i, rule := range rules {
		f.rules = append(f.rules, rule)
		f.groups = append(f.groups, func(d *Definition) []Key { return d.unshare(i).Keys() })
	}
	d := blank(f.rules)
	for group, bind := range f.groups {
		for index, key := range bind(&d) {
			f.add(key.name, group, index, colors, key.worded)
			if key.sided {
				f.add(key.name+"White", group, index, colors[:1], key.worded)
				f.add(key.name+"Black", group, index, colors[1:], key.worded)
			}
		}
	}
	return f
}

func (f *Format) add(name string, group, index int, sides []core.Color, worded bool) {
	f.places[name] = place{len(f.names), group, index, sides, worded}
	f.names, f.spellings = append(f.names, name), append(f.spellings, spellingOf(name))
}

// Keys returns the name of every key that is read.
func (f *Format) Keys() []string { return slices.Clone(f.names) }

// unshare gives the definition its own copy of a rule's settings, and returns it.
func (d *Definition) unshare(i int) Rule {
	shared := reflect.ValueOf(d.Rules[i]).Elem()
	own := reflect.New(shared.Type())
	own.Elem().Set(shared)
	d.Rules = slices.Clone(d.Rules)
	d.Rules[i] = own.Interface().(Rule)
	return d.Rules[i]
}
