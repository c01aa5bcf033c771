package chess_test

import (
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestThreeCheck(t *testing.T) {
	const rook = "4k3/8/8/8/8/8/8/R3K3 w - - "
	RunRules(t, "threecheck", []Rule{
		{"the third check wins", rook + "1+3 0 1", "", Plays("Ra8", "a1a8", "Ra8#", Ends(rules.WhiteWins, rules.ThreeChecks), Refuses("Ke7", rules.ReasonGameOver))},
		{"a double check counts once", "4k3/8/8/8/4N3/8/8/K3R3 w - - 3+3 0 1", "Nf6", Stands("4k3/8/5N2/8/8/8/8/K3R3 b - - 2+3 1 1")},
		{"checks given are read at the end", rook + "0 1 +1+0", "", Stands(rook + "2+3 0 1")},
		{"a plain FEN has no checks yet", rook + "0 1", "", Stands(rook + "3+3 0 1")},
		{"checks count in repetition, and cut resume", rook + "3+3 0 1", "Ra8 Ke7 Ra1 Ke8", All(Occurred(1), Resumes("R3k3/8/8/8/8/8/8/4K3 b - - 2+3 1 1", "e8e7", "a8a1", "e7e8"))},
		{"a knight can win", "4k3/8/8/8/8/8/8/4KN2 w - -", "", WhiteCanWin(true)},
		{"bare kings cannot", "4k3/8/8/8/8/8/8/4K3 w - -", "", IsDead},
	})
	RunFaults(t, "threecheck", []Fault{
		{"four checks", rook + "4+3 0 1", "checks field"},
		{"two spellings that disagree", rook + "3+3 0 1 +1+0", "disagree"},
	})
}
