package defined

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// load returns the games and the refusals of a file.
func load(t testing.TB, text string) (games []*Game, refusals []*Refusal) {
	t.Helper()
	refusals, err := new(Loader).Load("test.ini", strings.NewReader(text), func(g *Game) error {
		games = append(games, g)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return games, refusals
}

func builtInVariant(id string) *core.Variant { return newGame(builtIn().parents[id], "").Variant() }

func builtInVariants() (games []*variant) {
	for _, game := range BuiltIn() {
		games = append(games, variantOf(game))
	}
	return games
}

func variantOf(game *Game) *variant { return game.Variant().NewPositions(1)[0].(*Position).variant }

func positionOf(t *testing.T, def *definition.Definition, text string) *Position {
	t.Helper()
	p := newGame(def, "").Variant().NewPositions(1)[0].(*Position)
	if warnings, err := p.Parse(text); err != nil || warnings != nil {
		t.Fatal(text, warnings, err)
	}
	return p
}

// after plays the first legal move that is wanted.
func after(t *testing.T, p *Position, wanted func(core.Action) bool) (*Position, core.Effect) {
	t.Helper()
	legal, next := p.Moves(nil), new(Position)
	i := slices.IndexFunc(legal, wanted)
	if i < 0 {
		t.Fatalf("%s has no such move", p.AppendText(nil))
	}
	return next, p.Play(legal[i], next)
}

func intentOf(p *Position, text string) *core.Intent {
	var in core.Intent
	if err := notation.GrammarOf(&p.variant.Variant).Parse(text, &in); err != nil {
		panic(fmt.Sprintf("%s in %s: %v", text, p.variant.Definition, err))
	}
	return &in
}

func refusalOf(p *Position, text string) core.Refusal { return p.Explain(intentOf(p, text)) }

// meanings returns the legal moves that a text fits, in its first reading or else its second.
func meanings(p *Position, grammar *notation.Grammar, text string) []core.Action {
	var in core.Intent
	if grammar.Parse(text, &in) != nil {
		return nil
	}
	matches := p.Matches(&in, nil)
	if len(matches) == 0 && grammar.Reread(text, &in) {
		return p.Matches(&in, nil)
	}
	return matches
}

func uciOf(v *core.Variant, moves ...core.Action) []string {
	names := make([]string, len(moves))
	for i, a := range moves {
		names[i] = string(notation.AppendUCI(nil, a, v))
	}
	slices.Sort(names)
	return names
}

func sanOf(p *Position, a core.Action) string {
	next := new(Position)
	p.Play(a, next)
	return string(notation.Named(&p.variant.Variant, "san").Append(nil, a, &notation.Moment{Position: p}, next, nil))
}

// playRandomly calls visit with each position of a seeded game, its legal moves and the one that is played, which is 0 at the end.
func playRandomly(v *core.Variant, seed uint64, plies int, visit func(p *Position, legal []core.Action, chosen core.Action)) {
	random, positions := rand.New(rand.NewPCG(seed, 1)), v.NewPositions(2)
	p, next := positions[0].(*Position), positions[1].(*Position)
	*p = p.variant.start
	for range plies {
		legal := p.Moves(nil)
		if len(legal) == 0 {
			visit(p, legal, 0)
			return
		}
		// Rare moves would be too rare if all were equally likely.
		choices := slices.Clone(legal)
		if random.IntN(2) == 0 {
			choices = core.Prefer(choices, func(a core.Action) bool { return isCastle(a) || a.Kind() == core.EnPassant })
			choices = core.Prefer(choices, func(a core.Action) bool { return a.Kind() != core.Drop })
		}
		chosen := choices[random.IntN(len(choices))]
		visit(p, legal, chosen)
		p.Play(chosen, next)
		p, next = next, p
	}
}

// builtInPosition reads a position of a built-in game.
func builtInPosition(t *testing.T, id, text string) *Position {
	t.Helper()
	return positionOf(t, builtIn().parents[id], text+" w - - 0 1")
}
