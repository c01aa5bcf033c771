package chess

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

func TestPlaySANAgreesWithTheParserTheGeneratorAndPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, v := range []*core.Variant{Standard(), Chess960(), Crazyhouse(), Medieval(), Dragonfly(), ThreeCheck(), RacingKings(), Atomic(), Antichess(), Horde()} {
		got, want := v.NewPositions(1)[0].(*Position), v.NewPositions(1)[0].(*Position)
		if got.SANPlayer() == nil {
			continue
		}
		resolved := 0
		for range 30 {
			p := randomPosition(v, random)
			for to := range v.Squares {
				for _, first := range []string{"", "a", "b", "e", "h", "N", "B", "R", "Q", "K", "P", "x"} {
					for _, middle := range []string{"", "x", "b", "e", "2", "7", "-", "@"} {
						text := first + middle + to.String() + []string{"", "+", "#", "?!", "+!"}[random.IntN(5)]
						a, effect, ok := playSAN(text, p, got)
						if !ok {
							continue
						}
						resolved++
						var in core.Intent
						if err := notation.Chess.Parse(text, &in); err != nil || !slices.Equal(p.Matches(&in, buf), []core.Action{a}) {
							t.Fatalf("%s: %s resolves to %x, but matches %x, %v", p.AppendText(nil), text, a, p.Matches(&in, buf), err)
						}
						if p.Play(a, want) != effect || *got != *want {
							t.Fatalf("%s: %s leads to %s with %+v, but Play to %s", p.AppendText(nil), text, got.AppendText(nil), effect, want.AppendText(nil))
						}
					}
				}
			}
		}
		if resolved == 0 {
			t.Errorf("%s never took the short cut", v.ID)
		}
	}
}
