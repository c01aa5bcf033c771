package rules_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

func TestACloneGoesItsOwnWay(t *testing.T) {
	g := newGame(t, "standard", "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
	clone := g.Clone()
	push(t, clone, "Ng8")
	occurred(3)(t, clone)
	push(t, g, "e5")
	for clone.Undo() {
	}
	push(t, clone, "d4")
	equal(t, "the clone's history", clone.History(), []string{"d2d4"})
	equal(t, "the game's history", strings.Join(g.History(), " "), "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 e7e5")
	stands("rnbqkb1r/pppp1ppp/5n2/4p3/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 5")(t, g)
}

func TestACloneKeepsTheSettingWarningsAndEnding(t *testing.T) {
	g := newGame(t, "standard", "4k3/8/8/8/8/8/8/R3K3 w KQ - 150 90", "")
	g.SetPlayOn(true)
	equal(t, "warnings", g.Clone().Warnings(), g.Warnings())
	push(t, g.Clone(), "Ra2")

	g = newGame(t, "standard", "", "e4")
	equal(t, "error", g.End(rules.EventResignation, rules.Black), nil)
	equal(t, "status", g.Clone().Status(), g.Status())
}

func TestACloneIsJudgedAsItsGameIs(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *rules.Variant) {
		wander(t, v, 1, 60, func(g *rules.Game, _ *rand.Rand) {
			clone := g.Clone()
			equal(t, "start", clone.StartPosition(), g.StartPosition())
			equal(t, "position", clone.Position(), g.Position())
			equal(t, "status", clone.Status(), g.Status())
			equal(t, "history", clone.History(), g.History())
			equal(t, "moves", clone.LegalUCI(), g.LegalUCI())
		})
	})
}
