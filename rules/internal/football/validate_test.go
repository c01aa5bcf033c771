package football_test

import (
	"strings"
	"testing"

	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestInvalidPositions(t *testing.T) {
	const linedUp = "3k4/8/2r1q3/1b3n2/3p4/8/3P4/2B2N2/R3Q3/8/4K3[]"
	RunFaults(t, "football", []Fault{
		{"a missing field", pitch + " w attack e6", "score is missing"},
		{"a field too many", pitch + " w attack e6 0-0 1", `"1" follows the score`},
		{"a rank too few", strings.TrimPrefix(pitch, "3k4/") + " w attack e6 0-0", "has 11 ranks"},
		{"a mark of promotion", strings.Replace(pitch, "Q", "Q~", 1) + " w attack e6 0-0", `"~", which is no piece`},
		{"an unknown phase", pitch + " w corner e6 0-0", `phase is "corner"`},
		{"a ball off the pitch", pitch + " w attack e12 0-0", "not on a square"},
		{"a score of one number", pitch + " w attack e6 1", "not two numbers"},
		{"a score past the limit", pitch + " w attack e6 1000001-0", "above the limit"},
		{"a missing piece", strings.Replace(pitch, "R7", "8", 1) + " w attack e6 0-0", "White has 0 rooks"},
		{"a piece too many", strings.Replace(pitch, "[]", "[q]", 1) + " w attack e6 0-0", "Black has 2 queens"},
		{"a piece in a box", strings.Replace(pitch, "R7/8/4K3", "8/8/2R1K3", 1) + " w attack e6 0-0", "rook on c1 is in a box"},
		{"a king in the other side's box", "3k1K2/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/8[] w attack e6 0-0", "king on f11 is in a box"},
		{"a loose ball in a box", pitch + " w attack c1 0-0", "loose in a box"},
		{"setup with nothing to place", linedUp + " w setup - 0-0", "none in hand"},
		{"setup with the other side partly placed", "8/8/8/8/8/8/8/8/8/8/4K3[QRBNPkqrbnp] b setup - 0-0", "partly placed"},
		{"a ball before the kick-off", linedUp + " w center e6 0-0", "no ball yet"},
		{"a ball in setup", "8/8/8/8/8/8/8/8/8/8/8[KQRBNPkqrbnp] w setup e6 0-0", "no ball yet"},
		{"a piece outside its half in setup", "8/8/8/8/8/Q7/8/8/8/8/8[KRBNPkqrbnp] w setup - 0-0", "outside its half"},
		{"a piece outside its half before the kick-off", pitch + " w center - 0-0", "outside its half"},
		{"a king outside his box before the kick-off", strings.Replace(linedUp, "4K3", "K7", 1) + " w center - 0-0", "outside his box"},
		{"a piece in hand after setup", strings.NewReplacer("R7", "8", "[]", "[R]").Replace(pitch) + " w attack e6 0-0", "still in hand"},
		{"no ball in play", pitch + " w attack - 0-0", "the ball is on a square"},
		{"attacking while the other side holds the ball", pitch + " b attack e6 0-0", "defender does not hold"},
		{"defending while holding the ball", pitch + " w defend e6 0-0", "defender does not hold"},
		{"kicking a loose ball", pitch + " w kick h6 0-0", "holds the ball"},
		{"kicking the other side's ball", pitch + " b kick e6 0-0", "holds the ball"},
		{"a kick-off with a loose ball", pitch + " w kickoff d6 0-0", "holds the ball"},
		{"a kick-off outside the center", pitch + " w kickoff d5 0-0", "in the center"},
	})
}
