package rules_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

func TestPushAllPlaysAsPushDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for _, name := range []string{"standard", "chess960", "crazyhouse", "atomic"} {
		variant, _ := rules.Lookup(name)
		for range 10 {
			want, _ := variant.NewGame("")
			got := want.Clone()
			var line []string
			for legal := want.LegalUCI(); len(legal) > 0 && len(line) < 400; legal = want.LegalUCI() {
				move, _ := want.Play(legal[random.IntN(len(legal))])
				line = append(line, move.SAN)
			}
			played := got.PushAll(append(line, "no move", "e4"))
			if played != len(line) || got.Position() != want.Position() || !reflect.DeepEqual(got.Status(), want.Status()) {
				t.Fatalf("%s %v: %d moves lead to %s, want %s", name, line, played, got.Position(), want.Position())
			}
		}
	}
}
