package defined

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
	"github.com/arbiter/arbiter/rules/internal/say"
)

func TestBuiltInGamesAreConsistent(t *testing.T) {
	for i, game := range BuiltIn() {
		checkConsistency(t, game, uint64(i))
	}
}

var randomDefinitions = flag.Uint64("random", 120, "how many random definitions to play")

func TestRandomDefinitionsAreConsistent(t *testing.T) {
	for seed := range *randomDefinitions {
		checkConsistency(t, randomGame(seed, false), seed)
	}
}

// checkConsistency plays a random game, and holds the engine's ways of stating its rules to each other.
func checkConsistency(t *testing.T, game *Game, seed uint64) {
	t.Helper()
	v, random := game.Variant(), rand.New(rand.NewPCG(seed, 2))
	grammar, anchored := notation.GrammarOf(v), make(map[core.Key]bool)
	var recent []core.Key
	playRandomly(v, seed, 60, func(p *Position, legal []core.Action, chosen core.Action) {
		fault := cmp.Or(textFault(p, legal), endingFault(p, legal))
		if len(legal) > 0 {
			fault = cmp.Or(fault, notationFault(p, grammar, chosen), explanationFault(p, legal, random))
			if recent = append(recent, p.Key()); anchored[p.Key()] {
				fault = "a position recurs after a move that was called irreversible"
			}
			if !p.Play(chosen, new(Position)).Reversible {
				for _, key := range recent {
					anchored[key] = true
				}
				recent = nil
			}
		}
		if fault != "" {
			t.Fatalf("%s\n%s\n%s", fault, p.AppendText(nil), v.Definition)
		}
	})
}

func textFault(p *Position, legal []core.Action) string {
	v, text := &p.variant.Variant, string(p.AppendText(nil))
	read := &Position{variant: p.variant}
	warnings, err := read.Parse(text)
	if v.HasPasses {
		// No text tells of the passes that led to it.
		read.timers[p.variant.passes] = p.timers[p.variant.passes]
	}
	switch {
	case err != nil || warnings != nil:
		return fmt.Sprint("its text is not read cleanly: ", err, warnings)
	case read.Key() != p.Key() || read.Digest() != p.Digest() || string(read.AppendText(nil)) != text:
		return "its text is read as " + string(read.AppendText(nil))
	case !slices.Equal(read.Moves(nil), legal):
		return "its text is read with other moves"
	case len(slices.Compact(uciOf(v, legal...))) != len(legal):
		return fmt.Sprint("a move is listed twice: ", uciOf(v, legal...))
	}
	return ""
}

func endingFault(p *Position, legal []core.Action) string {
	ending := p.Ending(nil)
	if waits := p.variant.TwoBoards && !ending.Over(); !waits && ending.Over() != (len(legal) == 0) {
		return fmt.Sprintf("there are %d moves, but the ending is %v", len(legal), ending)
	}
	if ending.Decisive() && p.CannotWin(ending.Winner()) {
		return "the winner cannot win"
	}
	return ""
}

func notationFault(p *Position, grammar *notation.Grammar, a core.Action) string {
	for _, text := range []string{uciOf(&p.variant.Variant, a)[0], sanOf(p, a)} {
		if meant := meanings(p, grammar, text); !slices.Equal(meant, []core.Action{a}) {
			return fmt.Sprintf("%s means %v", text, uciOf(&p.variant.Variant, meant...))
		}
	}
	return ""
}

// explanationFault tries every destination of one piece and one drop. Explain reads the moves as they were
// written and plays them, so it checks both the tables and the guard: it must find fault with exactly the illegal ones.
func explanationFault(p *Position, legal []core.Action, random *rand.Rand) string {
	v := p.variant
	model := legal[random.IntN(len(legal))]
	intents := []core.Intent{{Leg: core.Leg{Role: v.Order[random.IntN(len(v.Order))], File: core.Any, Rank: core.Any}, Form: core.FormDrop}}
	if own := p.side(p.turn).Squares(); own != nil {
		from := own[random.IntN(len(own))]
		intents = append(intents, core.Intent{Leg: core.Leg{File: int8(from.File()), Rank: int8(from.Rank())}})
		intents[1].Promotion = model.Promotion()
		if role, on := model.Placed(); model.Places() && v.HasDuck {
			intents[1].Second, intents[1].Places = core.Leg{File: core.Any, Rank: core.Any, To: on}, true
		} else if model.Places() {
			intents[1].Promotion = role
		}
	}
	for _, in := range intents {
		for in.To = range v.Squares {
			matches := v.KeepFitting(p, &in, slices.Clone(legal))
			if v.placer != nil {
				matches = slices.DeleteFunc(p.Matches(&in, nil), func(a core.Action) bool { return !slices.Contains(legal, a) })
			}
			if a, ok := p.Resolve(&in); ok && !slices.Equal(matches, []core.Action{a}) {
				return fmt.Sprintf("%+v is resolved, but matches %v", in, uciOf(&v.Variant, matches...))
			}
			if fault := verdictFault(p, &in, matches); fault != "" {
				return fmt.Sprintf("%+v (to %s): %s", in, in.To, fault)
			}
		}
	}
	return ""
}

func verdictFault(p *Position, in *core.Intent, matches []core.Action) string {
	if len(matches) > 0 {
		// All that is left to say of a legal move is what a wrong promotion would be told.
		if refusal := p.Explain(in); refusal.Refused() && refusal.Reason < core.PromotionUnavailable && p.variant.placer == nil {
			return fmt.Sprint("legal, but refused as ", refusal.Key)
		}
		return ""
	}
	refusal := p.Explain(in)
	if message := refusal.Key.English(refusal.Args()); !refusal.Refused() || !strings.HasSuffix(message, ".") {
		return "illegal, but explained as " + message
	}
	if refusal.Reason >= core.PromotionUnavailable && len(refusal.Candidates) == 0 && !p.variant.HasDuck && !slices.Contains([]say.Key{say.NoneToBecome, say.NotRipe, say.NoMoreOfKind}, refusal.Key) {
		return fmt.Sprint("illegal for no reason but ", refusal.Key)
	}
	return ""
}

// An editor can set up boards that no game reaches, with many more lines to a king than play has.
func TestCrowdedBoardsAreConsistent(t *testing.T) {
	for i, game := range BuiltIn() {
		random, p := rand.New(rand.NewPCG(uint64(i), 3)), game.Variant().NewPositions(1)[0].(*Position)
		for range 30 {
			if _, err := p.Parse(scatter(p.variant, random)); err != nil {
				continue
			}
			if legal := p.Moves(nil); len(legal) > 0 {
				if fault := cmp.Or(textFault(p, legal), explanationFault(p, legal, random)); fault != "" {
					t.Fatalf("%s: %s\n%s", game.ID, fault, p.AppendText(nil))
				}
			}
		}
	}
}

// scatter writes a position with the pieces of the start on random squares.
func scatter(v *variant, random *rand.Rand) string {
	setup, squares := core.Setup{Hands: v.start.hands}, v.board.Squares()
	for i, j := range random.Perm(len(squares)) {
		setup.Board[squares[i]] = v.start.PieceAt(squares[j])
	}
	return string(v.AppendSetup(nil, &setup)) + " w KQkq - 0 1"
}
