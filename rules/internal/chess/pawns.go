package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// forward returns how far a side's pawn steps, in square numbers.
func forward(c core.Color) int { return 8 - 16*int(c) }

// behind returns the square from which a side's pawn steps to this one.
func behind(c core.Color, s core.Square) core.Square { return core.Square(int(s) - forward(c)) }

// pawnCaptures returns the squares that pawns attack, toward the a-file and toward the h-file.
func pawnCaptures(c core.Color, pawns bitboard.Set) (lefts, rights bitboard.Set) {
	advanced := pawns.Shift(forward(c))
	return advanced &^ bitboard.FileA >> 1, advanced &^ bitboard.FileH << 1
}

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
	lefts, rights := pawnCaptures(p.turn, pawns)
	lefts, rights = lefts&enemies, rights&enemies

	if last := v.homeRanks[p.turn.Other()&1]; (singles|lefts|rights)&last != 0 {
		choices := p.promotions()
		moves = appendPromotions(moves, singles&last, ahead, choices)
		moves = appendPromotions(moves, lefts&last, ahead-1, choices)
		moves = appendPromotions(moves, rights&last, ahead+1, choices)
		singles, lefts, rights = singles&^last, lefts&^last, rights&^last
	}
	room, n := roomOf(moves)
	n = room.fill(n, core.Stride(core.Pawn, ahead), singles)
	n = room.fill(n, core.Stride(core.Pawn, 2*ahead), doubles)
	n = room.fill(n, core.Stride(core.Pawn, ahead-1), lefts)
	n = room.fill(n, core.Stride(core.Pawn, ahead+1), rights)
	return room[:n]
}

// listRoom is the memory under a list of moves. Filling it by index spares the
// loops a capacity, for which appendAdvances has no register left.
type listRoom [core.MaxMoves]core.Action

func roomOf(moves []core.Action) (room *listRoom, size uint) {
	return (*listRoom)(moves[:core.MaxMoves]), uint(len(moves))
}

// fill writes a stride to each target from the nth place on, and returns the next free place.
func (r *listRoom) fill(n uint, stride core.Action, targets bitboard.Set) uint {
	for ; targets != 0; n++ {
		r[n%core.MaxMoves], targets = stride.EndingOn(targets.First()), targets&(targets-1)
	}
	return n
}

func appendPromotions(moves []core.Action, targets bitboard.Set, step int, choices core.RoleSet) []core.Action {
	room, n := roomOf(moves)
	for role := core.Knight; role <= core.King && targets != 0; role++ {
		if choices.Has(role) {
			n = room.fill(n, core.Stride(core.Pawn, step).Promoting(role), targets)
		}
	}
	return room[:n]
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
