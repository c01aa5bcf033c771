package rules

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// keyCounter is a position that counts how often the index reads it.
type keyCounter struct {
	core.Position
	reads *int
}

func (p keyCounter) Key() core.Key {
	*p.reads++
	return p.Position.Key()
}

func TestAVariationDoesNotIndexTheMainLineAgain(t *testing.T) {
	g := gameUnder(t, noPerpetual, "", strings.Repeat(knightsOutAndBack, 100), true)
	g.Status()
	var reads int
	for i := range g.plies - 1 {
		g.line[i].Position = keyCounter{g.line[i].Position, &reads}
	}
	variation := strings.Fields("e4 e5 " + strings.Repeat(knightsOutAndBack, 3))
	if g.PushAll(variation) != len(variation) || g.Status().Repetitions != 4 {
		t.Fatalf("the variation ends with %+v", g.Status())
	}
	for range variation {
		g.Undo()
	}
	if repetitions := g.Status().Repetitions; repetitions != 101 || reads > 0 {
		t.Errorf("the start has occurred %d times, and %d earlier positions were read again", repetitions, reads)
	}
}

func TestAnIndexThatSawVariationsJudgesLikeAFreshOne(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 20))
	history := noPerpetual
	history.MoveLimit = 0
	g := gameUnder(t, history, "6k1/p7/8/8/8/8/P7/K6R w - - 0 1", "", true)
	moves := strings.Fields("Rg1 Rh1 Rf1 Kg8 Kh8 Rg1 Rh1 Rf1 Kg8 Kh8 Kb1 Ka1")
	for range 20_000 {
		switch roll := random.IntN(400); {
		case roll < 2:
			_ = g.Push("a" + string(rune('3'+random.IntN(4)))) // Most are illegal, and change nothing.
		case roll < 10 || g.halted():
			for range random.IntN(8) {
				g.Undo()
			}
		case g.PushAll(moves[roll%len(moves):][:1]) == 1 && roll%5 == 0:
			if got, want := g.Status(), g.Clone().Status(); got.Repetitions != want.Repetitions || got.Outcome != want.Outcome {
				t.Fatalf("after %v: got %+v, want %+v", g.History(), got, want)
			}
		}
	}
}
