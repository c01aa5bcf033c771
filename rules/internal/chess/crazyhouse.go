package chess

import "github.com/arbiter/arbiter/rules/internal/core"

// Crazyhouse returns chess in which captured pieces change sides.
func Crazyhouse() *core.Variant {
	v := orthodox()
	v.ID, v.Name = "crazyhouse", "Crazyhouse"
	v.Group = core.GroupDrops
	v.Aliases = []string{"zh"}
	v.Summary = "Chess in which captured pieces change sides and are dropped back in."
	v.Rules = []string{
		"Every captured piece goes to the captor's hand. A promoted piece goes there as a pawn.",
		"Instead of moving, a player may drop a piece from hand on any empty square, even to give mate. Pawns are not dropped on the first or last rank.",
		"A pawn dropped on its second rank may step two squares. A dropped rook cannot castle.",
		"There is no fifty-move draw. All else is as in standard chess.",
	}
	v.Start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1"
	v.hand = core.Roles(core.Pawn, core.Knight, core.Bishop, core.Rook, core.Queen)
	v.demotes, v.endless = true, true
	v.cannotWin = cannotWinCrazyhouse
	v.shuffledAs = "crazyhouse960"
	v.aims = &Aims{Drops: true}
	return v.build()
}

// cannotWinCrazyhouse leaves out promoted pieces, which can be captured, dropped as pawns and promoted anew.
func cannotWinCrazyhouse(p *Position, _ core.Color) bool {
	material := p.material()
	return material <= 1 && p.promoted == 0 && material == p.count(core.Knight)+p.count(core.Bishop)
}
