package defined

import (
	"cmp"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/definition"
)

// twins gives the section of the catalog for a game with an engine that has another id.
var twins = map[string]string{"standard": "chess", "threecheck": "3check"}

// parent finds what a heading names: an earlier section, or else a built-in definition. It is nil for a section that was refused.
func (l *Loader) parent(name string, base *builtInGames) (def *definition.Definition, known bool) {
	if def, known = l.parents[name]; known {
		return def, true
	}
	var folded, id string
	if l.Identify != nil {
		folded, id = l.Identify(name)
	}
	// The catalog's own ids come before the names of games, for giveaway is a parent, and also a name of antichess.
	def = cmp.Or(l.parents[id], l.outer[name], l.outer[id], base.parents[name], base.parents[folded], base.twin(id))
	return def, def != nil
}

// twin returns the definition of a built-in game, or nil if it has only an engine.
func (b *builtInGames) twin(id string) *definition.Definition {
	if def := b.parents[cmp.Or(twins[id], id)]; def != nil {
		return def
	}
	plain, shuffles := strings.CutSuffix(id, "960")
	if !shuffles || b.twin(plain) == nil {
		return nil
	}
	sections, _ := definition.Read(strings.NewReader("[" + id + "]\nchess960 = true"))
	def, _ := format().Define(sections[0], b.twin(plain))
	return def
}
