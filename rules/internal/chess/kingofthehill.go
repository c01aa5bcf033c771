package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

var hill = (bitboard.File(3) | bitboard.File(4)) & (bitboard.Rank(3) | bitboard.Rank(4))

// KingOfTheHill returns chess in which a king in the center wins.
func KingOfTheHill() *core.Variant {
	v := orthodox()
	v.ID, v.Name = "kingofthehill", "King of the Hill"
	v.Aliases = []string{"koth"}
	v.Summary = "Chess in which bringing your king to the center also wins."
	v.Rules = []string{
		"Bring your king to d4, e4, d5 or e5 by a legal move, or checkmate, to win.",
		"Even bare kings play on. All else is as in standard chess.",
	}
	v.Regions = []core.Region{{Name: "hill", Squares: hill.Squares()}}
	v.ending = func(p *Position) core.Ending { return p.kingsReaching(hill, core.KingInCenter) }
	v.cannotWin, v.aims = nil, &Aims{Goal: hill}
	v.shuffledAs = "kingofthehill960"
	return v.build()
}
