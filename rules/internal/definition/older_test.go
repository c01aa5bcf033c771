package definition

import (
	"testing"
)

func TestOlderSpellings(t *testing.T) {
	for _, row := range []struct{ name, older, regions string }{
		{"the zone begins at the rank, as each side counts it", "promotionRank = 7", "promotionRegionWhite = *7 *8\npromotionRegionBlack = *1 *2"},
		{"on the game's own board", "promotionRank = 6\nmaxRank = 6", "promotionRegionWhite = *6\npromotionRegionBlack = *1"},
		{"a region overrides the rank", "promotionRegionWhite = *8\npromotionRank = 7", "promotionRegionBlack = *1 *2"},
		{"the double step reaches up to its rank", "doubleStepRank = 3", "doubleStepRegionWhite = *2 *3\ndoubleStepRegionBlack = *6 *7"},
		{"and down to the first if that is asked for", "doubleStepRankMin = 1", "doubleStepRegionWhite = *1 *2\ndoubleStepRegionBlack = *7 *8"},
		{"but not both", "doubleStepRank = 3\ndoubleStepRankMin = 3", "doubleStepRank = 3"},
	} {
		got, want := child(t, row.older), child(t, row.regions)
		if got.Promotion.Region != want.Promotion.Region || got.DoubleStepRegion != want.DoubleStepRegion {
			t.Errorf("%s: %q is not %q", row.name, row.older, row.regions)
		}
	}
}
