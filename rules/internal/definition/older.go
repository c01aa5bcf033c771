package definition

import (
	"errors"

	"github.com/arbiter/arbiter/rules/internal/grid"
)

// olderKeys are spellings from before there were regions. The key of a region overrides them,
// and doubleStepRank overrides doubleStepRankMin, as in Fairy-Stockfish.
func olderKeys(d *Definition) []Key {
	ranks := func(name string, regions *[2]grid.Set, span func(rank int) (first, last int)) Key {
		return custom(name, func(d *Definition, value string) error {
			rank, err := readRank(d, value)
			*regions = d.ranksOfEachSide(span(rank))
			return err
		})
	}
	return []Key{
		ranks("promotionRank", &d.Promotion.Region, func(rank int) (int, int) { return rank, d.Ranks - 1 }),
		ranks("doubleStepRankMin", &d.DoubleStepRegion, func(rank int) (int, int) { return rank, 1 }),
		ranks("doubleStepRank", &d.DoubleStepRegion, func(rank int) (int, int) { return 1, rank }),
	}
}

// overridden returns why an older key has not the effect that it seems to, or nil.
func (s *Section) overridden(e entry) error {
	if e.key == "doubleStepRankMin" && e.value != "2" && s.Value("doubleStepRank") != "" {
		return errors.New("it has no effect beside doubleStepRank; write doubleStepRegionWhite and doubleStepRegionBlack")
	}
	return nil
}

// ranksOfEachSide returns some ranks as each side counts them, from 0.
func (d *Definition) ranksOfEachSide(first, last int) [2]grid.Set {
	var white, black grid.Set
	for rank := first; rank <= min(last, d.Ranks-1); rank++ {
		white, black = white.Or(grid.Rank(rank)), black.Or(grid.Rank(d.Ranks-1-rank))
	}
	return [2]grid.Set{white, black}
}
