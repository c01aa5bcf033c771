package notation_test

import (
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestShogiNotations(t *testing.T) {
	const (
		opened = "7g7f 3c3d"
		golds  = "4k4/9/9/9/9/9/3G5/3GGG3/K8 b G 1"
		tokin  = "4k4/9/9/2+P1G4/9/9/9/9/4K4 b - 1"
		pinned = "4r3k/9/9/9/9/9/9/2G1G4/4K4 b - 1"
	)
	RunRules(t, "shogi", []Rule{
		{"every notation is read unasked", "", "", reads("c3c4", "7g7f", "7G7F", "+7776FU", "７六歩", "☗76歩", "▲7六歩(77)", "P-7f", "P-76", "P76", "P7g-7f")},
		{"a promotion", "", opened, All(
			reads("b2h8+", "8h2b+", "+8822UM", "２二角成(88)", "Bx2b+"),
			writes("japanese", "b2h8+", "▲２二角成", "b2h8", "▲２二角不成", "b2e5", "▲５五角"),
			writes("kif", "b2h8+", "２二角成(88)", "b2h8", "２二角(88)"),
			writes("western", "b2h8+", "Bx2b+", "b2g7", "B-3c="),
			writes("csa", "b2h8", "+8822KA"))},
		{"a recapture", "", opened + " 8h2b+", All(reads("g9h8", "同銀", "同 銀(31)", "△２二同銀", "２二銀"), writes("japanese", "g9h8", "△同　銀"))},
		{"there is nothing to retake at the start", "", "", Refuses("同　歩", rules.ReasonIllegalPattern)},
		{"golds are told apart by their way, and then by their flank", golds, "",
			writes("japanese", "d3e3", "▲５七金寄", "d2e3", "▲５七金左上", "e2e3", "▲５七金直", "f2e3", "▲５七金右")},
		{"a drop is marked only where a piece could go too", golds, "", writes("japanese", "G@e3", "▲５七金打", "G@e5", "▲５五金")},
		{"dragons are left and right of each other", "8k/9/9/9/9/9/9/9/K2+R+R4 b - 1", "", writes("japanese", "d1e2", "▲５八龍左", "e1e2", "▲５八龍右")},
		{"only Japanese tells a piece from a pinned one, and it need not", pinned, "", All(reads("c2d2", "６八金", "G-6h"), writes("japanese", "c2d2", "▲６八金左"), writes("western", "c2d2", "G-6h"))},
		{"several pieces fit", "", "", All(Refuses("５八金", rules.ReasonAmbiguous, "d1", "f1"), Offers("G-5h", "d1e2", "f1e2"))},
		{"a flank from which none comes", "", "", All(Refuses("７八金左", rules.ReasonNoPiece), Refuses("５八金直", rules.ReasonNoPiece))},
		{"the other side's sign", "", "", All(Refuses("△７六歩", rules.ReasonWrongTurn), Refuses("-7776FU", rules.ReasonWrongTurn))},
		{"another piece than stands there", "", "", All(
			Refuses("+7776KY", rules.ReasonNoPiece, "c3"), Refuses("７六銀(77)", rules.ReasonNoPiece, "c3"), Refuses("S7g-7f", rules.ReasonNoPiece, "c3"))},
		{"a tokin is no gold", tokin, "", All(Refuses("７三金(74)", rules.ReasonNoPiece, "c6"), Refuses("+7473KI", rules.ReasonNoPiece, "c6"),
			Refuses("G-8d", rules.ReasonIllegalPattern), Refuses("８四金", rules.ReasonIllegalPattern))},
		{"a horse that is not there is missed on the board, not in hand", "", opened, Says("２二馬", "on the board")},
		{"a promotion outside the zone", "", "", All(Refuses("+7776TO", rules.ReasonPromotionUnavailable), Refuses("７六歩成", rules.ReasonPromotionUnavailable))},
		{"a capture must be written as one, and no other move", "", opened, All(Refuses("B-2b+", rules.ReasonOccupied, "h8"), Refuses("Bx5e", rules.ReasonIllegalPattern, "e5"))},
		{"the end of the game comes before a contradiction", "k8/G8/1+R7/9/9/9/9/9/9 w - 2", "", Refuses("▲５五歩", rules.ReasonGameOver)},

		{"in SAN a plus that is no check promotes", "", opened, reads("b2h8+", "Bxh8+", "bxh8+", "Bxh8+!")},
		{"a plus that is a check does not", "", opened, All(reads("b2g7", "Bg7+"), reads("b2g7+", "Bg7++", "Bg7=H+"))},
		{"but for cutechess", "", opened, under("cutechess", reads("b2g7+", "Bg7+"), Refuses("Be5+", rules.ReasonPromotionUnavailable))},
		{"a plus that can be neither is not held against a move", "", "", reads("c3c4", "Pc4+")},
		{"G is the true gold where both fit", tokin, "", All(reads("e6d6", "Gd6"), reads("c6d6", "+Pd6", "Gcd6"), reads("c6b6", "Gb6"))},
	})
	RunRules(t, "minishogi", []Rule{
		{"a small board counts from its own corner", "", "", All(writes("usi", "a2a3", "5d5c"), writes("japanese", "a2a3", "▲５三歩"))},
		{"a piece that the game lacks", "", "", Refuses("３三香", rules.ReasonNoPiece)},
	})
}
