package rules_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestACloneGoesItsOwnWay(t *testing.T) {
	g := NewGame(t, "standard", "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
	clone := g.Clone()
	Push(t, clone, "Ng8")
	Occurred(3)(t, clone)
	Push(t, g, "e5")
	for clone.Undo() {
	}
	Push(t, clone, "d4")
	Equal(t, "the clone's history", clone.History(), []string{"d2d4"})
	Equal(t, "the game's history", strings.Join(g.History(), " "), "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 e7e5")
	Stands("rnbqkb1r/pppp1ppp/5n2/4p3/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 5")(t, g)
}

func TestACloneKeepsTheSettingWarningsAndEnding(t *testing.T) {
	g := NewGame(t, "standard", "4k3/8/8/8/8/8/8/R3K3 w KQ - 150 90", "")
	g.SetPlayOn(true)
	Equal(t, "warnings", g.Clone().Warnings(), g.Warnings())
	Push(t, g.Clone(), "Ra2")

	g = NewGame(t, "standard", "", "e4")
	Equal(t, "error", g.End(rules.EventResignation, rules.Black), nil)
	Equal(t, "status", g.Clone().Status(), g.Status())
}

func TestACloneIsJudgedAsItsGameIs(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *rules.Variant) {
		wander(t, v, 1, 60, func(g *rules.Game, _ *rand.Rand) {
			clone := g.Clone()
			Equal(t, "start", clone.StartPosition(), g.StartPosition())
			Equal(t, "position", clone.Position(), g.Position())
			Equal(t, "status", clone.Status(), g.Status())
			Equal(t, "history", clone.History(), g.History())
			Equal(t, "moves", clone.LegalUCI(), g.LegalUCI())
		})
	})
}
