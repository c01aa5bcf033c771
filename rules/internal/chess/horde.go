package chess

import (
	"cmp"

	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Horde returns the game of thirty-six white pawns against Black's usual army.
func Horde() *core.Variant {
	v := orthodox()
	v.ID, v.Name = "horde", "Horde"
	v.Aliases = []string{"horde chess"}
	v.Summary = "Thirty-six white pawns with no king against Black's usual army."
	v.Rules = []string{
		"White wins by checkmate. Black wins by capturing every white piece.",
		"White's pawns may step two squares from the first rank as well as the second, but a step from the first cannot be captured en passant.",
		"All else is as in standard chess.",
	}
	v.Start = "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1"
	v.Pieces[core.Pawn].Pattern = say.HordePawnMoves
	v.doubleSteps[core.White] |= bitboard.Rank(0)
	v.ending = func(p *Position) core.Ending { return core.WinFor(false, p.side(core.White) == 0, core.NoPieces) }
	v.cannotWin = nil
	v.validate = func(p *Position) error { return cmp.Or(p.expectKings(core.White, 0), p.expectKings(core.Black, 1)) }
	v.shuffledAs = "horde960"
	return v.build()
}
