package defined

import "strings"

func (a *author) has(key string) bool { return strings.Contains(a.text.String(), "\n"+key) }

// writeTurning adds the keys of counting, placing and turning over. It comes last, and overrides what would fault a tame game.
func (a *author) writeTurning() {
	a.maybe(10, "promotionRank", 1+a.IntN(a.size.Ranks))
	// Fairy-Stockfish also holds the square that a double step passes to the pawn's region.
	if !a.tame || !a.has("mobilityRegion") {
		a.maybe(10, "doubleStepRank", 1+a.IntN(a.size.Ranks))
	}
	a.maybe(10, "doubleStepRankMin", 1+a.IntN(3))
	a.maybe(8, "makpongRule", true)
	a.maybe(8, "sittuyinPromotion", true)
	// It loses en passant from a position that has a count.
	if a.maybe(6, "countingRule", a.oneOf("makruk cambodian asean")) && a.tame {
		a.set("doubleStep", false)
	}
	if a.has("promotedPieceType") {
		a.maybe(3, "piecePromotionOnCapture", true)
		// It would also turn back a pawn that was promoted as in chess, into nothing.
		if a.maybe(2, "pieceDemotion", true) && a.tame {
			a.set("promotionPieceTypesWhite", "-")
			a.set("promotionPieceTypesBlack", "-")
		}
	}
	if !a.has("pieceDrops") {
		return
	}
	a.maybe(2, "dropPromoted", true)
	a.maybe(3, "sittuyinRookDrop", true)
	a.maybe(3, "dropOppositeColoredBishop", true)
	a.maybe(3, "castlingDroppedPiece", true)
	// It never finds out which of two duties comes first.
	if (!a.tame || !a.has("mustCapture")) && a.maybe(3, "mustDrop", true) {
		a.maybe(2, "mustDropType", a.pick(a.letters...))
	}
}
