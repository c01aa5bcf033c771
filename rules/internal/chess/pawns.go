package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// forward returns how far a side's pawn steps, in square numbers.
func forward(c core.Color) int { return 8 - 16*int(c) }

// behind returns the square from which a side's pawn steps to this one.
func behind(c core.Color, s core.Square) core.Square { return core.Square(int(s) - forward(c)) }

func (p *Position) appendPawnMoves(moves []core.Action, g guard) []core.Action {
	pawns := p.pieces(p.turn, core.Pawn)
	moves = p.appendAdvances(moves, pawns&^g.pinned, g.allowed)
	for pinned := pawns & g.pinned; pinned != 0; pinned = pinned.Rest() {
		moves = p.appendAdvances(moves, pinned&-pinned, g.permits(pinned.First()))
	}
	if p.passed != core.NoSquare {
		for captors := p.enPassantCaptors(); captors != 0; captors = captors.Rest() {
			moves = append(moves, core.NewAction(core.EnPassant, core.Pawn, captors.First(), p.passed))
		}
	}
	return moves
}

// appendAdvances moves a whole set of pawns at once, each way that a pawn goes.
func (p *Position) appendAdvances(moves []core.Action, pawns, allowed bitboard.Set) []core.Action {
	v, ahead := p.variant, forward(p.turn)
	empty, enemies := ^p.occupied(), p.side(p.turn.Other())&allowed

	singles := pawns.Shift(ahead) & empty
	doubles := (singles & v.doubleSteps[p.turn&1].Shift(ahead)).Shift(ahead) & empty & allowed
	singles &= allowed
	lefts := (pawns &^ bitboard.FileA).Shift(ahead-1) & enemies
	rights := (pawns &^ bitboard.FileH).Shift(ahead+1) & enemies

	if last := v.homeRanks[p.turn.Other()&1]; (singles|lefts|rights)&last != 0 {
		choices := p.promotions()
		moves = appendPromotions(moves, singles&last, ahead, choices)
		moves = appendPromotions(moves, lefts&last, ahead-1, choices)
		moves = appendPromotions(moves, rights&last, ahead+1, choices)
		singles, lefts, rights = singles&^last, lefts&^last, rights&^last
	}
	moves = appendShifted(moves, singles, ahead)
	moves = appendShifted(moves, doubles, 2*ahead)
	moves = appendShifted(moves, lefts, ahead-1)
	return appendShifted(moves, rights, ahead+1)
}

func pawnMove(to core.Square, step int) core.Action {
	return core.NewAction(core.Normal, core.Pawn, to-core.Square(step), to)
}

func appendShifted(moves []core.Action, targets bitboard.Set, step int) []core.Action {
	for ; targets != 0; targets = targets.Rest() {
		moves = append(moves, pawnMove(targets.First(), step))
	}
	return moves
}

func appendPromotions(moves []core.Action, targets bitboard.Set, step int, choices core.RoleSet) []core.Action {
	for ; targets != 0; targets = targets.Rest() {
		for role := core.Knight; role <= core.King; role++ {
			if choices.Has(role) {
				moves = append(moves, pawnMove(targets.First(), step).Promoting(role))
			}
		}
	}
	return moves
}

// promotions returns what a pawn may become now.
func (p *Position) promotions() core.RoleSet {
	if p.variant.promotable != nil {
		return p.variant.promotable(p)
	}
	return p.variant.promotions
}

// enPassantCaptors returns the pawns that can capture en passant and leave their king safe.
// Two pawns leave their squares at once, which no pin describes, so each capture is tried.
func (p *Position) enPassantCaptors() bitboard.Set {
	victim := bitboard.Of(behind(p.turn, p.passed))
	captors := bitboard.Pawn(p.turn.Other(), p.passed) & p.pieces(p.turn, core.Pawn)
	for rest := captors; rest != 0; rest = rest.Rest() {
		if captor := rest & -rest; p.exposes(captor|victim, p.passed) != 0 {
			captors &^= captor
		}
	}
	return captors
}

// enPassantSquare returns the square of a legal en passant capture, or NoSquare.
func (p *Position) enPassantSquare() core.Square {
	if p.passed == core.NoSquare || p.ended() {
		return core.NoSquare
	}
	for captors := p.enPassantCaptors(); captors != 0; captors = captors.Rest() {
		if !p.forbidden(core.NewAction(core.EnPassant, core.Pawn, captors.First(), p.passed)) {
			return p.passed
		}
	}
	return core.NoSquare
}
