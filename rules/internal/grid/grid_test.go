package grid

import (
	"math/rand/v2"
	"strings"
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

func TestShapes(t *testing.T) {
	for _, row := range []struct {
		name string
		got  Set
		want string
	}{
		{"a board starts at a1", Board(core.Size{Files: 3, Ranks: 2}), "a1 a2 b1 b2 c1 c2"},
		{"a rectangle holds its corners", Rectangle(At(10, 8), At(11, 9)), "k10 k9 l10 l9"},
		{"any two opposite ones", Rectangle(At(0, 1), At(1, 0)), "a1 a2 b1 b2"},
		{"a line leaves out its ends", Between(At(3, 6), At(6, 3)), "e6 f5"},
		{"a knight's leap is no line", Between(At(0, 0), At(2, 4)), ""},
		{"neighbors do not wrap round the edge", Neighbors(At(11, 0)), "k1 k2 l2"},
	} {
		if got := strings.Join(core.SquareNames(row.got.Squares()), " "); got != row.want {
			t.Errorf("%s: got %q, want %q", row.name, got, row.want)
		}
	}
}
