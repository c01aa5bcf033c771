package chess_test

import (
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestKingOfTheHill(t *testing.T) {
	RunRules(t, "kingofthehill", []Rule{
		{"a king in the center wins, and bare kings play on", "4k3/8/8/8/8/4K3/8/8 w - -", "", All(GoesOn, Plays("Kd4", "e3d4", "Kd4#", Ends(rules.WhiteWins, rules.KingInCenter)))},
		{"he must get there legally", "3rk3/8/8/8/8/4K3/8/8 w - -", "", Refuses("Kd4", rules.ReasonKingInCheck, "d8")},
		{"a finished position is valid", "8/8/8/4k3/8/8/8/4K3 w - -", "", Ends(rules.BlackWins, rules.KingInCenter)},
	})
}
