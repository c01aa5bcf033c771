package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/definition"
)

// rule is something that only some games have. It is one file, and a line in allRules.
type rule interface {
	definition.Rule
	// install hooks the rule into a game, if its keys ask for that. The game has its pieces, but no tables and no start yet.
	install(v *variant)
}

// clash is why a key cannot be obeyed together with others of its game.
type clash struct{ key, reason string }

func (c *clash) Error() string { return c.key + ": " + c.reason }

// settingsOf returns a game's settings of a rule, for another that builds on it.
func settingsOf[R rule](v *variant) R {
	return v.def.Rules[slices.IndexFunc(v.def.Rules, func(r definition.Rule) bool { _, is := r.(R); return is })].(R)
}

// whenSet returns a rule whose one key is true or false. It is installed if that has a value, which is not its default.
func whenSet(key string, value bool, install func(v *variant)) rule {
	return &toggle{key: key, value: !value, active: value, hook: install}
}

type toggle struct {
	key           string
	value, active bool
	hook          func(v *variant)
}

func (r *toggle) Keys() []definition.Key {
	return []definition.Key{definition.One(r.key, definition.ReadBool, &r.value)}
}

func (r *toggle) install(v *variant) {
	if r.value == r.active {
		r.hook(v)
	}
}

// installRule installs a rule. If it changes play and has not vouched for that, nothing is ever proved of the game.
func (v *variant) installRule(r rule) {
	before := v.changesToPlay()
	v.vouched = false
	if r.install(v); v.changesToPlay() != before && !v.vouched {
		v.mayWin(always)
	}
}

// changesToPlay sums up the hooks by which a piece might go, or become, what its tables do not tell.
func (v *variant) changesToPlay() [4]any {
	return [...]any{len(v.additions), len(v.amendments), len(v.effects), v.placer}
}
