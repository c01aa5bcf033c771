package defined

import (
	"strings"
	"testing"
)

func TestMustDrop(t *testing.T) {
	tryMoves(t, "sittuyin", "", []moveTrial{
		{"no piece moves before all are placed", "", "e5", "must_drop"},
		{"rook goes on the first rank", "", "R@a2", "first_rank_drop"},
		{"king is not placed in check", "r7/8/8/8/8/8/8/8[Kk] w - - 0 1", "K@a1", "into_check"},
	})
	tryMoves(t, "crazyhouse", "mustDrop = true\nmustDropType = p\ndropRegionWhite = a3", []moveTrial{
		{"the named piece goes before a move", "k7/8/8/8/8/8/8/7K[NP] w - - 0 1", "Kg1", "must_drop_piece"},
		{"and before another drop", "k7/8/8/8/8/8/8/7K[NP] w - - 0 1", "N@a3", "must_drop_piece"},
		{"another piece may stay in hand", "k7/8/8/8/8/8/8/7K[N] w - - 0 1", "Kg1", "k7/8/8/8/8/8/8/6K1[N] b - - 1 1"},
		{"side that cannot drop moves", "k7/8/8/8/8/P7/8/7K[P] w - - 0 1", "Kg1", "k7/8/8/8/8/P7/8/6K1[P] b - - 1 1"},
	})
}

func TestKingsToPlaceAreCounted(t *testing.T) {
	p := builtInVariant("placement").NewPositions(1)[0]
	for _, text := range []string{"k7/8/8/8/8/8/8/7K[K] w - - 0 1", "k7/8/8/8/8/8/8/8[Q] w - - 0 1"} {
		if _, err := p.Parse(text); err == nil || !strings.Contains(err.Error(), "kings on the board and in hand") {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestPlacement(t *testing.T) {
	const pawns = "/pppppppp/8/8/8/8/PPPPPPPP/"
	tryMoves(t, "placement", "", []moveTrial{
		{"bishops go on both colors", "", "B@a1 N@a8 B@c1", "same_color_drop"},
		{"the last square of a color is the bishop's", "8" + pawns + "N1N1Q3[KRRBBk] w - - 0 1", "R@g1", "color_needed"},
		{"king and rook at home may castle", "", "R@a1 K@e8 K@e1 R@h8", "4k2r" + pawns + "R3K3[QRBBNNqrbbnn] w Qk - 0 3"},
		{"not from other squares", "", "R@b1 K@d8 K@e1 R@h8", "3k3r" + pawns + "1R2K3[QRBBNNqrbbnn] w - - 0 3"},
	})
}
