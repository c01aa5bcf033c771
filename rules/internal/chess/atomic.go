package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Atomic returns chess in which captures explode.
func Atomic() *core.Variant {
	v := orthodox()
	v.ID, v.Name = "atomic", "Atomic"
	v.Aliases = []string{"atomic chess"}
	v.Summary = "Chess in which every capture explodes, and blowing up the enemy king wins."
	v.Rules = []string{
		"A capture removes the captured piece, the capturer, and every piece but pawns on the eight squares around.",
		"Blow up the enemy king, even while in check, or checkmate, to win.",
		"Kings do not capture, and no move may blow up its own king. So kings that touch are never in check.",
		"All else is as in standard chess.",
	}
	v.unguarded = true // an explosion can lift a pin or end a check, so each move is tried instead
	v.forbids, v.explainRemoved = losesKing, explainLostKing
	v.shelter = besideEnemyKing
	v.afterMove = explode
	v.ending = kingExploded
	v.cannotWin = cannotWinAtomic
	v.validate = validateAtomic
	v.shuffledAs = "atomic960"
	return v.build()
}

// blast returns the squares that a move's explosion clears: none unless it captures.
func (p *Position) blast(a core.Action) bitboard.Set {
	victim := p.victim(a)
	if victim == 0 {
		return 0
	}
	return victim | bitboard.Of(a.To()) | bitboard.King.From(a.To())&^p.roles[core.Pawn]
}

func explode(p *Position, a core.Action, next *Position) {
	next.remove(p.blast(a))
	for _, c := range [...]core.Color{core.White, core.Black} {
		if next.pieces(c, core.King) == 0 {
			next.rights &^= next.side(c)
		}
	}
}

func besideEnemyKing(p *Position, c core.Color) bitboard.Set {
	if king := p.pieces(c.Other(), core.King); king != 0 {
		return bitboard.King.From(king.First())
	}
	return bitboard.All
}

func losesKing(p *Position, a core.Action) bool {
	return p.blast(a)&p.pieces(p.turn, core.King) != 0 || p.checkersAfterBlast(a) != 0
}

// checkersAfterBlast returns what gives check to the mover's king, who survives the move.
func (p *Position) checkersAfterBlast(a core.Action) bitboard.Set {
	next := Position{variant: p.variant}
	p.movePieces(a, &next.state)
	next.remove(p.blast(a))
	king := next.pieces(p.turn, core.King).First()
	if besideEnemyKing(&next, p.turn).Has(king) {
		return 0
	}
	return next.attackers(king, p.turn, next.occupied())
}

func explainLostKing(p *Position, a core.Action) core.Refusal {
	switch blast := p.blast(a); {
	case a.Role() == core.King && blast != 0:
		return p.variant.RefuseOccupied(p, a.To(), say.AtomicKingCapture)
	case blast&p.pieces(p.turn, core.King) != 0:
		return core.Refuse(core.KingInCheck, say.ExplodesOwnKing, a.To()).At(a.To())
	case a.Role() == core.King:
		return p.explainKingAttacked(a.To(), p.checkersAfterBlast(a))
	}
	return p.explainAttackers(a, p.checkersAfterBlast(a))
}

func kingExploded(p *Position) core.Ending {
	return core.WinFor(p.pieces(core.Black, core.King) == 0, p.pieces(core.White, core.King) == 0, core.KingExploded)
}

func cannotWinAtomic(p *Position, c core.Color) bool {
	army, r := p.army(c), &p.roles
	switch {
	case army == 0:
		return true
	case p.army(c.Other()) != 0:
		// An enemy piece can be captured beside its king, unless the bishops never meet. Two of those can still wall him in.
		return p.army(c.Other()).Single() && p.opposedBishops(p.occupied()&^r[core.King])
	case army.Single():
		return army&(r[core.Pawn]|r[core.Queen]) == 0
	}
	return army == r[core.Knight] && army.Count() == 2
}

// validateAtomic lets one king be missing, for the game has then ended.
func validateAtomic(p *Position) error {
	if p.roles[core.King].Single() {
		return nil
	}
	return oneKingEach(p)
}
