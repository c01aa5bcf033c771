package rules_test

import (
	"fmt"
	"testing"

	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestMovesAreDescribed(t *testing.T) {
	for _, row := range []struct {
		variant, position, history string
		move, changes              string
	}{
		{"standard", "", "e4 a6 e5 d5 exd6", "{e5d6 exd6 en_passant P p  e5 d6 [e5 d6]}", "[{d5 } {d6 P} {e5 }]"},
		{"standard", "4k3/8/8/8/8/8/1p6/R3K3 b - -", "bxa1=N", "{b2a1n bxa1=N normal p R n b2 a1 [b2 a1]}", "[{a1 n} {b2 }]"},
		{"chess960", castles, "O-O", "{e1h1 O-O castle K   e1 g1 [e1 h1]}", "[{e1 } {f1 R} {g1 K} {h1 }]"},
		{"medieval", "", "Kg3/Qb3", "{e1g3/d1b3 Kg3/Qb3 joint K   e1 g3 [e1 g3 d1 b3]}", "[{b3 Q} {d1 } {e1 } {g3 K}]"},
		{"dragonfly", "3k3/7/7/7/7/7/3K3[Rn] b - -", "n@d4", "{N@d4 N@d4 drop n    d4 [d4]}", "[{d4 n}]"},
		{"football", pitch + " b defend e6 1-0", "e9e6/f5", "{e9e6/f5 Qxe6/f5 tackle q   e9 f5 [e9 e6 f5]}", "[{e9 } {f5 q}]"},
		{"football", pitch + " w kick e6 1-0", "e6e8", "{e6e8 Q>e8 kick Q   e6 e8 [e6 e8]}", "[]"},
		{"football", pitch + " w kick e6 1-0", "--", "{0000 -- pass      []}", "[]"},
	} {
		g := NewGame(t, row.variant, row.position, row.history)
		move, _ := g.LastMove()
		described := fmt.Sprintf("{%s %s %s %s %s %s %s %s %s}", move.UCI, move.SAN, move.Kind, move.Piece, move.Captured, move.Promotion, move.From, move.To, move.Squares)
		Equal(t, "move", described, row.move)
		Equal(t, "changes", fmt.Sprint(g.Changes()), row.changes)
	}
}
