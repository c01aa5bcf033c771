package rules_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestPremoves(t *testing.T) {
	for _, row := range []struct{ name, variant, position, history, from, want string }{
		{"a pawn takes only where something can come", "standard", "", "e4", "e4", "e4d5 e4e5 e4f5"},
		{"en passant is the same text as the capture", "standard", "4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "", "e5", "e5d6 e5e6"},
		{"a piece takes back on its own side's square", "standard", "3rk3/8/8/8/8/8/3P4/3QK3 b - - 0 1", "", "e1", "e1d2 e1e2 e1f1 e1f2"},
		{"there is none after the only move ends the game", "standard", "8/8/8/8/8/8/1Q6/k6K b - - 0 1", "", "", ""},
		{"there is none once the game is over", "standard", "", "f3 e5 g4 Qh4", "", ""},
	} {
		got, err := NewGame(t, row.variant, row.position, row.history).Premoves(t.Context(), row.from)
		if err != nil || strings.Join(got, " ") != row.want {
			t.Errorf("%s: got %v, %v; want %s", row.name, got, err, row.want)
		}
	}
}

func TestPremovesAreTheRepliesToEveryMove(t *testing.T) {
	for _, variant := range rules.Variants() {
		g, random := NewGame(t, variant.ID(), "", ""), rand.New(rand.NewPCG(2, 6))
		for moves := g.LegalUCI(); len(moves) > 0 && g.Plies() < 21; moves = g.LegalUCI() {
			Push(t, g, moves[random.IntN(len(moves))])
		}
		moves := g.LegalUCI()
		if len(moves) > 300 {
			continue // Duck chess would take seconds in this way.
		}
		var want []string
		for _, move := range moves {
			next := g.Clone()
			if Push(t, next, move); next.Turn() != g.Turn() {
				want = append(want, next.LegalUCI()...)
			}
		}
		slices.Sort(want)
		before := g.Position()
		if got, err := g.Premoves(t.Context(), ""); err != nil || !slices.Equal(got, slices.Compact(want)) || g.Position() != before {
			t.Errorf("%s in %s: got %v, %v; want %v", variant.ID(), before, got, err, slices.Compact(want))
		}
	}
}

func TestPremovesStopWhenTheirCallerLeaves(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	leave()
	if _, err := NewGame(t, "duck", "", "").Premoves(ctx, ""); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkPremoves(b *testing.B) {
	for variant, position := range map[string]string{
		"standard": kiwipete,
		"shogi":    "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1",
		"duck":     kiwipete,
	} {
		b.Run(variant, func(b *testing.B) {
			g := NewGame(b, variant, position, "")
			for b.Loop() {
				if moves, err := g.Premoves(b.Context(), ""); err != nil || len(moves) == 0 {
					b.Fatal(moves, err)
				}
			}
		})
	}
}
