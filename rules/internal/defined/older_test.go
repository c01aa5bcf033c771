package defined

import "testing"

func TestOlderSpellings(t *testing.T) {
	const pawns = "k7/8/6p1/7P/1p6/2P5/8/P6K"
	tryMoves(t, "chess", "promotionRank = 6\ndoubleStepRank = 3", []moveTrial{
		{"zone begins at the rank", pawns + " w - - 0 1", "h6", "must_promote"},
		{"as Black counts it too", pawns + " b - - 0 1", "b3", "must_promote"},
		{"double step reaches up to its rank", pawns + " b - - 0 1", "g4", "k7/8/8/7P/1p4p1/2P5/8/P6K w - - 0 2"},
		{"and not down to the first", pawns + " w - - 0 1", "a3", "not_its_move"},
	})
	tryMoves(t, "chess", "doubleStepRankMin = 1\npromotionRegionWhite = *8\npromotionRank = 6", []moveTrial{
		{"unless that is asked for", pawns + " w - - 0 1", "a3", "k7/8/6p1/7P/1p6/P1P5/8/7K b - - 0 1"},
		{"region overrides the rank", pawns + " w - - 0 1", "h6", "k7/8/6pP/8/1p6/2P5/8/P6K b - - 0 1"},
	})
}
