package defined

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
)

// Game is a definition that has been read and found good. It holds no tables until it is played.
type Game struct {
	ID, Name string
	Aliases  []string
	Reserved bool // it is built in, and no file may take its names
	// Line is that of its heading, and TableBytes estimates from above what it takes once played. A built-in game has neither.
	Line, TableBytes int
	// Warnings says what is surely not as it was meant, by line.
	Warnings []*definition.Fault

	def   *definition.Definition
	group string
}

func newGame(def *definition.Definition, group string) *Game {
	return &Game{ID: def.ID, Name: cmp.Or(def.Title, def.ID), def: def, group: group}
}

// mustPrepare is newVariant for a definition that is known to be good: a built-in one by the tests, and any other by its loading.
func mustPrepare(def *definition.Definition) *variant {
	v, err := newVariant(def)
	if err != nil {
		panic(fmt.Sprintf("the start of %s: %v", def.ID, err))
	}
	return v
}

// Variant prepares the game anew. Its tables are compiled when it first makes a position.
func (g *Game) Variant() *core.Variant {
	v := mustPrepare(g.def)
	v.Group, v.NativeNames = g.group, g.nativeNames()
	v.teach()
	return &v.Variant
}

// Refusal says why a section gave no game.
type Refusal struct {
	ID, File string
	Line     int
	Cause    error
	// Faults has that cause and all the others, by line.
	Faults []*definition.Fault
}

func refuseSection(id, file string, faults ...*definition.Fault) *Refusal {
	return &Refusal{id, file, faults[0].Line, faults[0].Cause, definition.InOrder(faults)}
}

func (r *Refusal) Error() string { return fmt.Sprintf("%s:%d: %v", r.File, r.Line, r.Cause) }

func (r *Refusal) Unwrap() error { return r.Cause }

// Loader reads definition files. Its zero value knows the built-in definitions, as parents.
type Loader struct {
	parents map[string]*definition.Definition // of the sections read so far; nil for one that was refused
	outer   map[string]*definition.Definition // further parents, whose ids are free
	// Identify, if there is one, folds a name, and gives the id of the game that goes by it.
	Identify func(name string) (folded, id string)
}

// Clone returns a loader that can load more without changing this one.
func (l *Loader) Clone() Loader { return Loader{parents: maps.Clone(l.parents), outer: l.outer} }

// Nested returns a loader whose sections may be children of this one's, and may also take their ids.
func (l *Loader) Nested() Loader {
	if l.outer == nil {
		return Loader{outer: l.parents}
	}
	outer := maps.Clone(l.outer)
	maps.Copy(outer, l.parents)
	return Loader{outer: outer}
}

// Load reads a file, and offers each good game to add, which may refuse it. The error is for a file that cannot be read at all.
func (l *Loader) Load(file string, r io.Reader, add func(*Game) error) ([]*Refusal, error) {
	sections, err := definition.Read(r)
	if fault := (*definition.Fault)(nil); errors.As(err, &fault) {
		return nil, refuseSection("", file, fault)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if l.parents == nil {
		l.parents = make(map[string]*definition.Definition)
	}
	var refusals []*Refusal
	for _, section := range sections {
		def, faults := l.load(section, add)
		if faults != nil {
			refusals = append(refusals, refuseSection(section.ID, file, faults...))
		}
		// Refusing a second section of one id leaves the first a parent.
		if !l.holds(section.ID, builtIn()) {
			l.parents[section.ID] = def
		}
	}
	return refusals, nil
}

func (l *Loader) load(section *definition.Section, add func(*Game) error) (*definition.Definition, []*definition.Fault) {
	def, parent, faults := l.define(section, builtIn())
	if def == nil {
		return nil, faults
	}
	v, err := newVariant(def)
	if keys, clashes := errors.AsType[*clash](err); clashes {
		faults = append(faults, &definition.Fault{Line: section.LineOf(keys.key), Cause: err})
	} else if err != nil {
		faults = append(faults, &definition.Fault{Line: section.LineOf("startFen"), Cause: fmt.Errorf("startFen: %w", err)})
	}
	if faults != nil {
		return nil, faults
	}
	game := newGame(def, core.GroupCustom)
	game.Line, game.TableBytes, game.Warnings = section.Line, v.tableBytes(), v.review(section, parent)
	if err := add(game); err != nil {
		return nil, []*definition.Fault{{Line: section.Line, Cause: err}}
	}
	return def, nil
}

// holds reports whether an id is no longer free.
func (l *Loader) holds(id string, base *builtInGames) bool {
	return l.parents[id] != nil || base.reserved[id]
}

// define reads a section as Format.Define does, once it has found its parent.
func (l *Loader) define(section *definition.Section, base *builtInGames) (def, parent *definition.Definition, faults []*definition.Fault) {
	known := true
	if section.Parent != "" {
		parent, known = l.parent(section.Parent, base)
	}
	garbled, badHeading := section.Garbled()
	orphan := parent == nil && (section.Parent != "" || badHeading)
	if orphan {
		faults = format().Faults(section)
	} else {
		def, faults = format().Define(section, parent)
	}
	var heading []*definition.Fault
	refuse := func(format, name string) {
		heading = append(heading, &definition.Fault{Line: section.Line, Cause: fmt.Errorf(format, core.Quote(name))})
	}
	if l.holds(section.ID, base) {
		refuse("the id %s is taken", section.ID)
	}
	switch {
	case !orphan || badHeading:
	case known:
		refuse("the parent %s was refused", section.Parent)
	default:
		refuse("the parent %s is neither an earlier section nor a built-in definition", section.Parent)
	}
	// The first fault stands for the section, and none is plainer than a line that cannot be split.
	if garbled {
		return def, parent, append(faults, heading...)
	}
	return def, parent, append(heading, faults...)
}
