package chess

import (
	"errors"

	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Antichess returns the game that is won by losing every piece.
func Antichess() *core.Variant {
	v := orthodox()
	v.ID, v.Name = "antichess", "Antichess"
	v.Aliases = []string{"giveaway", "giveaway chess", "losing chess", "anti"}
	v.Summary = "Capturing is compulsory, and the player who runs out of pieces or moves wins."
	v.Rules = []string{
		"Lose all your pieces, or have no move, to win.",
		"A player who can capture must, and may choose among the captures.",
		"The king is an ordinary piece: there is no check and no castling, and a pawn may become a king.",
	}
	v.Start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"
	v.castling = nil
	v.promotions |= core.Roles(core.King)
	v.unguarded = true
	v.shelter = func(*Position, core.Color) bitboard.Set { return bitboard.All }
	v.amend, v.explainRemoved = keepCaptures, explainCaptureRequired
	v.stalemateWins = true
	v.ending = func(p *Position) core.Ending {
		return core.WinFor(p.side(core.White) == 0, p.side(core.Black) == 0, core.NoPieces)
	}
	v.cannotWin = func(p *Position, _ core.Color) bool { return p.opposedBishops(p.occupied()) }
	v.validate = func(p *Position) error {
		if p.occupied() == 0 {
			return errors.New("the board is empty")
		}
		return nil
	}
	v.numberStarts() // with no castling, it is its own shuffled form
	return v.build()
}

func keepCaptures(p *Position, moves []core.Action) []core.Action {
	captures := moves[:0]
	for _, a := range moves {
		if p.victim(a) != 0 {
			captures = append(captures, a)
		}
	}
	if len(captures) == 0 {
		return moves
	}
	return captures
}

func explainCaptureRequired(p *Position, a core.Action) core.Refusal {
	captures := p.Moves(nil)
	if p.victim(a) != 0 || p.victim(captures[0]) == 0 {
		return core.Refusal{}
	}
	return core.Refuse(core.CaptureRequired, say.MustCapture, captures).Offering(captures)
}
