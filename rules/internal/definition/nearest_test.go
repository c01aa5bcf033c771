package definition

import (
	"strings"
	"testing"
)

func TestTheNearestKey(t *testing.T) {
	for name, want := range map[string]string{
		"MAXFILE": "maxFile", "max_rank": "maxRank", "castlnig": "castling", "flagRegionWhit": "flagRegionWhite",
		"wildebeest": "", "": "", strings.Repeat("castling", 99): "",
	} {
		if got := format.nearest(name); got != want {
			t.Errorf("the nearest to %q is %q, want %q", name, got, want)
		}
	}
}
