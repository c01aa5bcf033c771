package defined

import "testing"

func TestTurningOver(t *testing.T) {
	const held = "k4/5/5/5/4K[P] w - - 0 1"
	tryMoves(t, "kyotoshogi", "", []moveTrial{
		{"pieces turn both ways, and the clock runs on", "", "a1a2- Sd4=B", "p+nk1+l/3+s1/5/L4/1SK+NP[] w - - 2 2"},
		{"promoted piece must turn back", "", "a1a2", "must_demote"},
		{"unpromoted piece cannot", "", "e1e2-", "not_demoted"},
		{"piece is dropped with either side up", held, "+P@c3", "k4/5/2+P2/5/4K[] b - - 0 1"},
		{"its other side answers to its letter", held, "R@c3", "k4/5/2+P2/5/4K[] b - - 0 1"},
		{"and is refused under it", held, "R@e1", "drop_occupied"},
	})
	tryMoves(t, "minishogi", "pieceDemotion = true", []moveTrial{
		{"turning back is a choice", "k4/3+S1/5/5/4K[] w - - 0 1", "d4d5", "k2+S1/5/5/5/4K[] b - - 1 1"},
		{"it needs the zone", "k4/3+S1/5/5/4K[] w - - 0 1", "d4d3-", "not_demoted"},
	})
	tryMoves(t, "kyotoshogi", "piecePromotionOnCapture = true", []moveTrial{
		{"quiet move turns nothing", "", "a1a2", "p+nks+l/5/5/+L4/1SK+NP[] b - - 1 1"},
		{"and may not", "", "e1e2+", "turns_on_capture"},
		{"capture must", "k4/5/2p2/2S2/4K[] w - - 0 1", "c2c3", "must_promote"},
	})
}
