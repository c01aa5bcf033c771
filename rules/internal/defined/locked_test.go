package defined

import (
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
)

func TestLockedMenKeepASideFromWinning(t *testing.T) {
	for _, row := range []struct {
		name, game, board string
		locked            bool
	}{
		{"a bishop behind a wall", "nocastle", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3", true},
		{"a bishop that can capture the wall", "nocastle", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/3BK3", false},
		{"a knight leaps the wall", "nocastle", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2N1K3", false},
		{"a wall of ten files", "capablanca", "4k5/10/10/1p1p1p1p1p/1P1P1P1P1P/10/10/B1B1K5", true},
		{"a wall that is too short", "capablanca", "4k5/10/10/1p1p1p1p2/1P1P1P1P2/10/10/B1B1K5", false},
		{"pawns that step aside", "pawnsideways", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3", false},
		{"a king that leaps the wall", "knightmate", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3", false},
	} {
		t.Run(row.name, func(t *testing.T) {
			if got := builtInPosition(t, row.game, row.board).Locked(core.White); got != row.locked {
				t.Errorf("White is locked out: %v, want %v", got, row.locked)
			}
		})
	}
}
