package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

var finishLine = bitboard.Rank(7)

// RacingKings returns the race of two kings to the eighth rank.
func RacingKings() *core.Variant {
	v := orthodox()
	v.ID, v.Name = "racingkings", "Racing Kings"
	v.Aliases = []string{"racing"}
	v.Summary = "A race of the kings to the eighth rank, in which no move may give check."
	v.Rules = []string{
		"The first king to reach the eighth rank wins.",
		"No move may give check, or leave your own king in check.",
		"White moves first, so when White's king arrives Black has one move to arrive too, which draws.",
	}
	v.Start = "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1"
	v.Pieces[core.Pawn] = core.PieceInfo{}
	v.Regions = []core.Region{{Name: "finish", Squares: finishLine.Squares()}}
	v.castling, v.enPassant = nil, false
	v.forbids, v.explainRemoved = givesCheck, explainCheckGiven
	v.ending = raceFinished
	v.cannotWin = nil
	return v.build()
}

func givesCheck(p *Position, a core.Action) bool {
	next := Position{variant: p.variant}
	p.movePieces(a, &next.state)
	return next.attackers(next.pieces(next.turn, core.King).First(), next.turn, next.occupied()) != 0
}

func explainCheckGiven(p *Position, a core.Action) core.Refusal {
	if !givesCheck(p, a) {
		return core.Refusal{}
	}
	return core.Refuse(core.CheckForbidden, say.CheckForbidden, p.variant.Name)
}

func raceFinished(p *Position) core.Ending {
	ending := p.kingsReaching(finishLine, core.RaceFinished)
	if ending.Outcome != core.WhiteWins || p.turn != core.Black {
		return ending
	}
	king := p.pieces(core.Black, core.King)
	for targets := bitboard.King.From(king.First()) & finishLine &^ p.side(core.Black); targets != 0; targets = targets.Rest() {
		to := targets.First()
		if p.exposes(king, to) == 0 && !givesCheck(p, core.NewAction(core.Normal, core.King, king.First(), to)) {
			return core.Ending{} // Black can still draw level
		}
	}
	return ending
}
