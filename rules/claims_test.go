package rules_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

// lacks checks that a claim is refused, and with which words.
func lacks(event rules.Event, color rules.Color, words string) Check {
	return func(t *testing.T, g *rules.Game) {
		if r := Rejection(t, g.End(event, color)); r.Reason != rules.ReasonNoClaim || !strings.Contains(r.Message, words) {
			t.Errorf("refused with %s: %q, want %q", r.Reason, r.Message, words)
		}
	}
}

func TestARefusedDrawSaysWhatIsLacking(t *testing.T) {
	for variant, words := range map[string]string{
		"standard": "position. It has not yet occurred three times. Fewer than 50 moves",
		"shatranj": "position. It has not yet occurred three times.",
		"shogi":    "has no draw by claim",
	} {
		lacks(rules.EventDrawClaim, "", words)(t, NewGame(t, variant, "", ""))
	}
}

func TestImpasse(t *testing.T) {
	// Ten pieces worth 18 points stand with each king.
	white := func(hand, turn string) string { return "+RB5GG/4K4/+P+P+P+P+P+P3/9/9/9/9/4k4/9[" + hand + "] " + turn }
	black := func(hand string) string { return "9/4K4/9/9/9/9/+p+p+p+p+p+p3/4k4/r+b5gg[" + hand + "] b" }
	offered := func(wins ...rules.Termination) Check {
		return func(t *testing.T, g *rules.Game) { Equal(t, "claimable wins", g.Status().ClaimableWins, wins) }
	}
	wins := func(color rules.Color, outcome rules.Outcome) Check {
		return All(GoesOn, offered(rules.Impasse), EndsBy(rules.EventWinClaim, color, outcome, rules.Impasse), offered())
	}
	refused := func(color rules.Color, words string) Check {
		return All(lacks(rules.EventWinClaim, color, words), offered(), GoesOn)
	}
	RunRules(t, "shogi", []Rule{
		{"the first player wins with 28 points", white("RB", "w"), "", wins(rules.White, rules.WhiteWins)},
		{"and not with 27", white("RSSSS", "w"), "", refused(rules.White, "sente needs 28 points in the promotion zone and in hand, and has 27")},
		{"the second player wins with 27", black("rssss"), "", wins(rules.Black, rules.BlackWins)},
		{"and not with 26", black("rsss"), "", refused(rules.Black, "gote needs 27 points")},
		{"only the side to move may claim", white("RB", "b"), "", refused(rules.White, "it is gote's turn")},
		{"the king must have entered", "+RB5GG/9/+P+P+P+P+P+P3/4K4/9/9/9/4k4/9[RBSS] w", "", refused(rules.White, "king must be in the promotion zone")},
		{"and may not be in check", white("RBSSr", "b"), "R@h8", refused(rules.White, "in check")},
		{"the king is not one of the ten", "+RB5GG/4K4/+P+P+P+P+P4/5+P3/9/9/9/4k4/9[RBSS] w", "", refused(rules.White, "10 pieces in the promotion zone besides the king, and has 9")},
		{"a piece outside the zone is worth nothing", "+RB5GG/4K4/+P+P+P+P+P+P3/R8/9/9/9/4k4/9[B] w", "", refused(rules.White, "has 23")},
	})

	refused(rules.White, "No win can be claimed")(t, GameOf(t, ChildOf(t, "shogi", ""), white("RB", "w"), ""))
	wins(rules.White, rules.WhiteWins)(t, GameOf(t, ChildOf(t, "shogi", "impasseRule = 27"), white("RB", "w"), ""))
	if err := NewGame(t, "shogi", white("RB", "w"), "").End(rules.EventWinClaim, ""); !errors.Is(err, rules.ErrInvalidEvent) {
		t.Errorf("a claim by no one gives %v", err)
	}
}
