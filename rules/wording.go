package rules

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Wording is what a translator needs to say what a [Rejection]'s Message does, in the game's own terms and the chosen notation.
// A program that shows Message, or has its own words for each Key, needs none of it.
type Wording struct {
	Tradition string // "shogi", "xiangqi" or "janggi", by the game's variantTemplate, or else empty
	Key       string // one of [Sentences]: the Rejection's, or one that starts with "term_"
	// Args has squares and moves in the chosen notation, and each color as [Variant.SideName] gives it.
	Args map[string]string
	// Owners has, for each argument that names pieces, the name of their side. It is nil without a Tradition.
	Owners map[string]string
	// Translated stands in place of all the above where another server has already put the message in the player's language.
	Translated string
}

// SideName returns what the game's players call a side, as it is written within an English sentence:
// White and Black, Red and Black in xiangqi, sente and gote in shogi, Cho and Han in janggi.
func (v *Variant) SideName(c Color) string {
	side, known := c.side()
	if !known {
		return ""
	}
	return v.definition().Template.Side(side)
}

// wording returns nil for a refusal whose key and arguments say all.
func (g *Game) wording(refusal core.Refusal) *Wording {
	def, worded := g.variant.def, refusal.AsWorded()
	if g.chosen == nil && def.Template.Tradition() == "" && worded.Key == refusal.Key {
		return nil
	}
	w := &Wording{Tradition: def.Template.Tradition(), Key: string(worded.Key)}
	w.Args = worded.Writing(func(a core.Action) string {
		if g.chosen == nil {
			return g.sanOf(a)
		}
		return g.textOf(a, nil)
	}).Args()
	if w.Tradition != "" {
		w.Owners = make(map[string]string)
		for _, name := range worded.Key.Args() {
			switch say.KindOf(name) {
			case "piece", "pieces", "attackers":
				w.Owners[name] = def.Template.Side(g.owner(name, refusal.Key, worded))
			case "color":
				w.Args[name] = def.Template.Side(worded.Value(name).(core.Color))
			}
		}
	}
	if g.chosen != nil {
		w.Args = g.readers.NamePlaces(w.Args)
	}
	return w
}

// owner returns whose pieces an argument names.
func (g *Game) owner(arg string, key say.Key, worded core.Refusal) core.Color {
	now := g.now().Position
	if arg == "attackers" || arg == "enemy_piece" {
		return now.Turn().Other()
	}
	for _, name := range [...]string{"owner_color", "color"} {
		if color, stated := worded.Value(name).(core.Color); stated {
			return color
		}
	}
	if square, stated := worded.Value("square").(core.Square); stated && key == say.Blocked {
		return now.PieceAt(square).Color()
	}
	return now.Turn()
}
