package notation_test

import (
	"testing"

	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestSANIsTheShortestThatIsClear(t *testing.T) {
	RunRules(t, "standard", []Rule{
		{"by file", "4k3/8/8/8/8/8/8/R4RK1 w - -", "", Plays("a1d1", "a1d1", "Rad1")},
		{"by rank", "4k3/8/8/R7/8/8/8/R5K1 w - -", "", Plays("a1a3", "a1a3", "R1a3")},
		{"by both", "6k1/8/8/8/8/Q7/8/Q1Q4K w - -", "", Plays("a1b2", "a1b2", "Qa1b2")},
		{"a pinned piece is no rival", "", "e4 e6 d4 d5 Nc3 Bb4", Plays("Ne2", "g1e2", "Ne2")},
		{"check", "", "e4 f5", Plays("Qh5", "d1h5", "Qh5+")},
		{"mate", "", "f3 e5 g4", Plays("Qh4", "d8h4", "Qh4#")},
		{"castling with check", "5k2/8/8/8/8/8/8/4K2R w K -", "", Plays("e1g1", "e1g1", "O-O+")},
	})
}
