package rules_test

import (
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestRefusalsUseTheGamesOwnTerms(t *testing.T) {
	const (
		elephant = "3k5/9/9/9/9/2B6/9/9/9/4K3R w"
		advisor  = "3k5/9/9/9/9/9/9/5A3/9/4K4 w"
		cannon   = "3k5/r8/9/9/9/9/9/9/9/C3K4 w"
		pawns    = "k8/9/1G7/9/9/9/4P4/9/4K4[P] w"
	)
	for _, row := range []struct{ name, parent, keys, position, move, key, want string }{
		{"xiangqi's first player is Red", "xiangqi", "", "", "a7a6", "enemy_piece", "It is Red's turn, and the soldier on a7 is Black's."},
		{"shogi's is sente", "shogi", "", "", "a7a6", "enemy_piece", "It is sente's turn, and the pawn on a7 is gote's."},
		{"which has a capital only at the start", "shogi", "", "", "G@e5", "missing_in_hand", "Sente has no gold general in hand."},
		{"janggi's is Cho", "xiangqi", "variantTemplate = janggi", "", "a7a6", "enemy_piece", "It is Cho's turn, and the soldier on a7 is Han's."},
		{"another template has White", "xiangqi", "variantTemplate = fairy", elephant, "c5e7", "outside_region", "An elephant of White's may not stand on e7."},

		{"the river stops an elephant", "xiangqi", "", elephant, "c5e7", "outside_region", "Red's elephant may not cross the river to e7."},
		{"another bound is no river", "xiangqi", "mobilityRegionWhiteElephant = *1 *2 *3 *4 *5 *6", elephant, "c5e7", "outside_region",
			"An elephant of Red's may not stand on e7."},
		{"janggi has no river", "xiangqi", "variantTemplate = janggi", elephant, "c5e7", "outside_region", "An elephant of Cho's may not stand on e7."},
		{"a soldier turns after the river", "xiangqi", "", "", "a4b4", "not_its_move", "The soldier on a4 moves only straight ahead until it has crossed the river."},
		{"unless it turns elsewhere", "xiangqi", "soldierPromotionRank = 8", "", "a4b4", "not_its_move", "A soldier does not move from a4 to b4."},
		{"the palace holds an advisor", "xiangqi", "", advisor, "f3g4", "outside_region", "Red's advisor must stay in the palace, and g4 is outside it."},
		{"another region is no palace", "xiangqi", "mobilityRegionWhiteFers = *1 *2 *3", advisor, "f3g4", "outside_region", "An advisor of Red's may not stand on g4."},
		{"nor is one that the general may leave", "xiangqi", "mobilityRegionWhiteKing = *1 *2", advisor, "f3g4", "outside_region",
			"An advisor of Red's may not stand on g4."},

		{"a cannon needs a screen", "xiangqi", "", cannon, "a1a9", "not_a_capture", "The cannon on a1 captures only over a screen, and there is none between it and a9."},
		{"and only one", "xiangqi", "", "3k5/r8/9/p8/9/9/P8/9/9/C3K4 w", "a1a9", "blocked",
			"The cannon on a1 jumps over exactly one screen, and there are more between it and a9."},
		{"but none to move", "xiangqi", "", cannon, "a1a10", "blocked", "The chariot on a9 is in the way."},
		{"janggi's needs one to move", "xiangqi", "cannon = -\njanggiCannon = c", cannon, "a1a5", "nothing_to_hop",
			"The cannon on a1 needs a screen to jump over, and there is none between it and a5."},
		{"a horse has a leg", "xiangqi", "", "", "b1d2", "blocked", "The elephant on c1 blocks the horse's leg."},
		{"an elephant has an eye", "xiangqi", "", "3k5/9/9/9/9/9/9/9/1p7/2B1K4 w", "c1a3", "blocked", "The soldier on b2 blocks the elephant's eye."},
		{"generals face each other", "xiangqi", "", elephant, "e1d1", "kings_face", "The general on d1 would face the one on d10 with nothing between them."},
		{"and so may kings", "xiangqi", "pieceNames = k:king", elephant, "e1d1", "kings_face", "The kings on d1 and d10 would face each other with nothing between them."},

		{"a second pawn is nifu", "shogi", "", pawns, "P@e5", "doubled_drop", "Sente may not have two unpromoted pawns on file e (nifu)."},
		{"a third is not", "shogi", "dropNoDoubledCount = 2", "k8/9/9/9/9/4P4/4P4/9/4K4[P] w", "P@e5", "doubled_drop", "Sente may not drop another pawn on the e-file."},
		{"a pawn's mate is uchifuzume", "shogi", "", "kl7/9/1G7/9/9/9/9/9/4K4[P] w", "P@a8", "drop_mates", "A pawn may not be dropped to give checkmate (uchifuzume)."},
	} {
		t.Run(row.name, func(t *testing.T) {
			r := Rejection(t, GameOf(t, ChildOf(t, row.parent, row.keys), row.position, "").Push(row.move))
			Equal(t, "key and message", []string{r.Key, r.Message}, []string{row.key, row.want})
		})
	}
}

func TestArgumentsAreNotInTheGamesOwnTerms(t *testing.T) {
	r := Rejection(t, GameOf(t, ChildOf(t, "xiangqi", ""), "3k5/9/9/9/9/2B6/9/9/9/4K3R w", "").Push("c5e7"))
	Equal(t, "args", r.Args, map[string]string{"color": "white", "piece": "elephant", "square": "e7"})
	Equal(t, "wording", *r.Wording, rules.Wording{
		Tradition: "xiangqi", Key: "term_across_river",
		Args: map[string]string{"color": "Red", "piece": "elephant", "square": "e7"}, Owners: map[string]string{"piece": "Red"},
	})
}
