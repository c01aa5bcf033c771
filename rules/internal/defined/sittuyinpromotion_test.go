package defined

import "testing"

func TestSittuyinPromotion(t *testing.T) {
	const two = "6k1/8/8/P2P4/8/8/8/K7[] w - - 0 9"
	tryMoves(t, "sittuyin", "", []moveTrial{
		{"pawn is promoted where it stands", two, "d5=F", "6k1/8/8/P2F4/8/8/8/K7[] b - - 0 9"},
		{"or with a step of the general", two, "d5c4f", "6k1/8/8/P7/2F5/8/8/K7[] b - - 0 9"},
		{"the step needs the promotion", two, "d5c4", "must_promote"},
		{"not with a step of the pawn", two, "d5d6f", "promotion_landing"},
		{"not outside the zone", two, "a5a5f", "promotion_outside_zone"},
		{"only to a general", two, "d5d5r", "other_promotion"},
		{"entering the zone promotes nothing", "6k1/8/8/P7/3P4/8/8/K7[] w - - 0 9", "d5", "6k1/8/8/P2P4/8/8/8/K7[] b - - 0 9"},
		{"last pawn is promoted anywhere", "6k1/8/7p/8/8/3P4/8/K7[] w - - 0 9", "d3d3f", "6k1/8/7p/8/8/3F4/8/K7[] b - - 0 9"},
		{"side has one general", "6k1/8/8/3P4/8/8/8/KF6[] w - - 0 9", "d5d5f", "promotion_limit"},
		{"promotion takes nothing", "6k1/8/2r5/3P4/8/8/8/K7[] w - - 0 9", "d5c6f", "promotion_landing"},
		{"and attacks nothing", "6k1/8/2r5/3P4/8/8/8/K7[] w - - 0 9", "d5d5f", "promotion_attacks"},
		{"it uncovers no check", "3k4/8/8/3P4/8/8/8/K2R4[] w - - 0 9", "d5c4f", "promotion_checks"},
		{"it must answer a check", "6k1/8/8/8/8/8/3P4/K6r[] w - - 0 9", "d2d2f", "still_in_check"},
	})
}
