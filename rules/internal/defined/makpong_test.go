package defined

import "testing"

func TestMakpong(t *testing.T) {
	tryMoves(t, "makpong", "", []moveTrial{
		{"king may not step out of check", "k7/8/p7/8/8/8/7R/r3K3 w - - 0 1", "Ke2", "king_may_not_flee"},
		{"king may take the piece that checks", "k7/8/p7/8/8/8/8/3rK3 w - - 0 1", "Kxd1", "k7/8/p7/8/8/8/8/3K4 b - - 0 1"},
		{"but not one of two", "k7/8/p7/8/8/5n2/8/3rK3 w - - 0 1", "Kxd1", "king_may_not_flee"},
		{"another piece may parry", "k7/8/p7/8/8/8/3R4/r3K3 w - - 0 1", "Rd1", "k7/8/p7/8/8/8/8/r2RK3 b - - 1 1"},
	})
}
