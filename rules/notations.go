package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// ErrUnknownNotation is wrapped by the error for a notation that a game does not have.
var ErrUnknownNotation = errors.New("unknown notation")

// SetNotation chooses one of the variant's [Info.Notations], or none for the empty name. It lasts through [Game.Reset].
//
// Moves are then read in it first and have a Text in it, and refusals name squares as it does. Under "ucci" the ranks
// of all that is played count from 0, so a move is played back by its Text, not its UCI.
// Shogi also has two ways of writing records: "kif" is "japanese" with source squares, and "cutechess" is SAN whose every + promotes.
func (g *Game) SetNotation(name string) error {
	v := g.variant
	if name = strings.ToLower(strings.TrimSpace(name)); name == "" {
		g.readers, g.chosen = v.readers, nil
		return nil
	}
	choice := v.choice(name)
	switch {
	case choice != nil:
		g.readers, g.chosen = choice.Readers, choice
		return nil
	case v.choices == nil:
		return fmt.Errorf("%w: %s is not a notation of %s, which has none but SAN and UCI, and needs neither named", ErrUnknownNotation, core.Quote(name), v.id)
	}
	return fmt.Errorf("%w: %s is not a notation of %s, which has %s", ErrUnknownNotation, core.Quote(name), v.id, say.List(v.notations(), "and"))
}

// Notation returns the name that [Game.SetNotation] chose, in lower case.
func (g *Game) Notation() string {
	if g.chosen == nil {
		return ""
	}
	return g.chosen.Name
}

func (v *compiled) choice(name string) *notation.Choice {
	if i := slices.IndexFunc(v.choices, func(c notation.Choice) bool { return c.Name == name }); i >= 0 {
		return &v.choices[i]
	}
	return nil
}

func (v *compiled) notations() []string {
	var names []string
	for _, choice := range v.choices {
		if choice.Listed {
			names = append(names, choice.Name)
		}
	}
	return names
}

func (v *compiled) notationsByPly() []string {
	return slices.DeleteFunc(v.notations(), func(name string) bool { return !v.choice(name).ByPly })
}

// NamePlace returns a square, a file or a rank, such as "c3", "c" or "3", as the chosen notation names it.
// Any other text is returned as it is.
func (g *Game) NamePlace(place string) string {
	size := g.variant.def.Size
	namer, renames := g.readers[0].(notation.PlaceNamer)
	for _, square := range [...]string{place, place + "1", "a" + place} {
		if found, ok := size.ParseSquare(square); renames && ok && found.String() == square {
			return namer.NamePlace(place)
		}
	}
	return place
}

// SFEN returns the current position as shogi's programs write it, or "" in a game of another kind.
func (g *Game) SFEN() string {
	if g.variant.def.Template != core.ShogiTemplate {
		return ""
	}
	return notation.SFEN(g.variant.def, g.now().Position, g.secondBegan)
}

// textOf returns a legal move in the chosen notation. legal holds all the legal moves, or none.
func (g *Game) textOf(a core.Action, legal []core.Action) string {
	var buf [32]byte
	return string(g.readers[0].Append(buf[:0], a, &g.now().Moment, nil, legal))
}

// adviseNotation adapts the refusal of a text to the notations: it shows the chosen one, or names the one that the text seems to be in.
func (g *Game) adviseNotation(refusal core.Refusal, text string) core.Refusal {
	if g.chosen != nil && (refusal.Key == say.NotAMove || refusal.Key == say.OffTheBoard || refusal.Key == say.UnknownLetter || refusal.Key == say.ForeignLetter) {
		refusal = core.Refuse(core.Unreadable, say.NotInNotation, core.Excerpt(text), g.chosen.Example)
	}
	fromZero := g.variant.choice("ucci")
	if fromZero == nil || fromZero == g.chosen || refusal.Key == say.WrongTurn {
		return refusal
	}
	defer func(readers notation.Readers) { g.readers = readers }(g.readers)
	g.readers = fromZero.Readers
	if _, legal := g.find(text); legal {
		return refusal.Noting(say.LegalFromZero)
	}
	return refusal
}
