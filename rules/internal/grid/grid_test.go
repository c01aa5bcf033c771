package grid

import (
	"math/rand/v2"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
)

func TestEverySquareKeepsItsNameAndItsPlaceInASet(t *testing.T) {
	for square := range (core.Size{Files: Files, Ranks: Ranks}).Squares {
		s := FromCore(square)
		set := Of(s)
		if s.Core() != square || s.File() != square.File() || set.First() != s || set.Last() != s || !set.Has(s) || set.Rest().Any() {
			t.Errorf("%s is square %d, in the set %v", square, s, set.Squares())
		}
	}
	if Of(NoSquare).Any() || Everywhere().Has(NoSquare) {
		t.Error("a set holds NoSquare")
	}
}

func TestARayStopsWhereWalkingDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for d, ray := range rays() {
		for from := range Square(Files * Ranks) {
			occupied := Set{random.Uint64() & random.Uint64(), random.Uint64() & random.Uint64()}
			var want Set
			for s := from.Step(d); s != NoSquare && !want.Meets(occupied); s = s.Step(d) {
				want = want.With(s)
			}
			if got := ray.Until(from, occupied); got != want {
				t.Fatalf("from %s by %v: %v, want %v", from, d, got.Squares(), want.Squares())
			}
		}
	}
}
