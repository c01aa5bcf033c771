package chess_test

import (
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestRacingKings(t *testing.T) {
	RunRules(t, "racingkings", []Rule{
		{"no move may give check", "8/8/8/k7/8/8/8/1R5K w - -", "", Refuses("Ra1", rules.ReasonCheckForbidden)},
		{"nor uncover one", "8/8/8/k7/8/N7/8/R6K w - -", "", Refuses("Nb1", rules.ReasonCheckForbidden)},
		{"the first king on the eighth rank wins", "8/7K/8/k7/8/8/8/8 w - -", "", Plays("Kh8", "h7h8", "Kh8#", Ends(rules.WhiteWins, rules.RaceFinished))},
		{"Black wins at once", "8/k6K/8/8/8/8/8/8 b - -", "Ka8", Ends(rules.BlackWins, rules.RaceFinished)},
		{"Black plays on if he can arrive, and arriving draws", "8/k6K/8/8/8/8/8/8 w - -", "Kh8",
			All(GoesOn, Plays("Ka8", "a7a8", "Ka8", Ends(rules.Draw, rules.RaceFinished)), Plays("Ka6", "a7a6", "Ka6#", Ends(rules.WhiteWins, rules.RaceFinished)))},
		{"an arrival on an attacked square is none", "2R4K/k7/8/8/8/8/8/8 b - -", "", Ends(rules.WhiteWins, rules.RaceFinished)},
	})
	RunFaults(t, "racingkings", []Fault{{"a pawn", "8/8/8/8/8/P7/k6K/8 w - -", "no piece of racingkings"}})
}
