package defined

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// Matches generates only the drops on one square, which must be those of the whole list.
func TestADropMatchesJustIfItIsLegal(t *testing.T) {
	for seed := range uint64(60) {
		v, random := randomGame(seed, false).Variant(), rand.New(rand.NewPCG(seed, 4))
		playRandomly(v, seed, 40, func(p *Position, legal []core.Action, _ core.Action) {
			in := core.Intent{Leg: core.Leg{Role: v.Order[random.IntN(len(v.Order))].Demote(), File: core.Any, Rank: core.Any}, Form: core.FormDrop}
			for in.To = range v.Squares {
				if got, want := len(p.Matches(&in, nil)) == 1, slices.Contains(legal, dropOf(in.Role, in.To)); got != want {
					t.Fatalf("%+v matches: %v, want %v\n%s\n%s", in, got, want, p.AppendText(nil), v.Definition)
				}
			}
		})
	}
}
