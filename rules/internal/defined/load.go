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
	v.Group = g.group
	v.teach()
	return &v.Variant
}

// Refusal says why a section gave no game.
type Refusal struct {
	ID, File string
	Line     int
	Cause    error
}

func (r *Refusal) Error() string { return fmt.Sprintf("%s:%d: %v", r.File, r.Line, r.Cause) }

func (r *Refusal) Unwrap() error { return r.Cause }

// Loader reads definition files. Its zero value knows the built-in definitions, as parents.
type Loader struct {
	parents map[string]*definition.Definition // of the sections read so far; nil for one that was refused
}

// Clone returns a loader that can load more without changing this one.
func (l *Loader) Clone() Loader { return Loader{maps.Clone(l.parents)} }

// Load reads a file, and offers each good game to add, which may refuse it. The error is for a file that cannot be read at all.
func (l *Loader) Load(file string, r io.Reader, add func(*Game) error) ([]*Refusal, error) {
	sections, err := definition.Read(r)
	if fault := (*definition.Fault)(nil); errors.As(err, &fault) {
		return nil, &Refusal{File: file, Line: fault.Line, Cause: fault.Cause}
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if l.parents == nil {
		l.parents = make(map[string]*definition.Definition)
	}
	var refusals []*Refusal
	for _, section := range sections {
		def, fault := l.load(section, add)
		if fault != nil {
			refusals = append(refusals, &Refusal{section.ID, file, fault.Line, fault.Cause})
		}
		// Refusing a second section of one id leaves the first a parent.
		if !l.holds(section.ID, builtIn()) {
			l.parents[section.ID] = def
		}
	}
	return refusals, nil
}

func (l *Loader) load(section *definition.Section, add func(*Game) error) (*definition.Definition, *definition.Fault) {
	def, fault := l.define(section, builtIn())
	if fault != nil {
		return nil, fault
	}
	v, err := newVariant(def)
	if err != nil {
		if keys, clashes := errors.AsType[*clash](err); clashes {
			return nil, &definition.Fault{Line: section.LineOf(keys.key), Cause: err}
		}
		return nil, &definition.Fault{Line: section.LineOf("startFen"), Cause: fmt.Errorf("startFen: %w", err)}
	}
	game := newGame(def, core.GroupCustom)
	game.Line, game.TableBytes = section.Line, v.tableBytes()
	if err := add(game); err != nil {
		return nil, &definition.Fault{Line: section.Line, Cause: err}
	}
	return def, nil
}

// holds reports whether an id is no longer free.
func (l *Loader) holds(id string, base *builtInGames) bool {
	return l.parents[id] != nil || base.reserved[id]
}

// define reads a section. Its parent is an earlier one of that id, or else a built-in definition.
func (l *Loader) define(section *definition.Section, base *builtInGames) (*definition.Definition, *definition.Fault) {
	var cause error
	parent, known := l.parents[section.Parent]
	if !known {
		parent, known = base.parents[section.Parent]
	}
	switch {
	case section.Fault() != nil:
		return nil, section.Fault()
	case l.holds(section.ID, base):
		cause = fmt.Errorf("the id %s is taken", core.Quote(section.ID))
	case section.Parent == "":
		return format().Define(section, nil)
	case !known:
		cause = fmt.Errorf("the parent %s is neither an earlier section nor a built-in definition", core.Quote(section.Parent))
	case parent == nil:
		cause = fmt.Errorf("the parent %s was refused", core.Quote(section.Parent))
	default:
		return format().Define(section, parent)
	}
	return nil, &definition.Fault{Line: section.Line, Cause: cause}
}
