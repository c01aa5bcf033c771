package rules_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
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

func TestPushAllStopsWhereTheGameEnds(t *testing.T) {
	standard, _ := rules.Lookup("standard")
	knights := slices.Repeat(strings.Fields("Nf3 Nf6 Ng1 Ng8"), 5)
	g, _ := standard.NewGame("")
	g.SetPlayOn(true)
	if played := g.PushAll(knights); played != len(knights) {
		t.Errorf("played %d moves with play-on, want %d", played, len(knights))
	}
	g.SetPlayOn(false)
	_ = g.Reset("")
	if played := g.PushAll(knights); played != 16 {
		t.Errorf("played %d moves, want the 16 that bring the fifth occurrence", played)
	}
	_ = g.Reset("")
	if err := g.End(rules.EventAgreement, ""); err != nil || g.PushAll(knights) != 0 {
		t.Errorf("played %d moves after an agreed draw, %v", g.Plies(), err)
	}
}

func TestPushAllRefusesTheSignsThatPushRefuses(t *testing.T) {
	standard, _ := rules.Lookup("standard")
	for _, tc := range []struct {
		name, move string
		played     int
	}{
		{"an assessment", "Nf3!?", 1},
		{"a longer one", "Nf3!!!!!!", 1},
		{"one past the limit of a move's text", "Nf3" + strings.Repeat("!", 30), 0},
	} {
		g, _ := standard.NewGame("")
		pushed := g.Clone().Push(tc.move) == nil
		if played := g.PushAll([]string{tc.move}); played != tc.played || pushed != (played == 1) {
			t.Errorf("%s: PushAll played %d, want %d; Push played: %t", tc.name, played, tc.played, pushed)
		}
	}
}
