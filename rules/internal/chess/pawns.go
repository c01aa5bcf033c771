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

// A pawnTable has a side's pawn moves of one shape, by the Slot of their destination.
type pawnTable [64]core.Action

var pawnMoves = func() (moves [2]struct{ singles, doubles, lefts, rights pawnTable }) {
	for c := range moves {
		ahead, m := forward(core.Color(c)), &moves[c]
		for table, step := range map[*pawnTable]int{&m.singles: ahead, &m.doubles: 2 * ahead, &m.lefts: ahead - 1, &m.rights: ahead + 1} {
			for to := range core.Square(len(table)) {
				table[bitboard.Of(to).Slot()] = core.NewAction(core.Normal, core.Pawn, to-core.Square(step), to)
			}
		}
	}
	return moves
}()

// listAdvances moves a whole set of pawns at once, each way that a pawn goes.
func (p *Position) listAdvances(list *moveList, n uint, pawns, allowed bitboard.Set) uint {
	_ = list[0] // one nil check for all the loops
	v, ahead, moves := p.variant, forward(p.turn), &pawnMoves[p.turn&1]
	empty, enemies := ^p.occupied(), p.side(p.turn.Other())&allowed

	singles := pawns.Shift(ahead) & empty
	doubles := (singles & v.doubleSteps[p.turn&1].Shift(ahead)).Shift(ahead) & empty & allowed
	singles &= allowed
	lefts, rights := pawnCaptures(p.turn, pawns)
	lefts, rights = lefts&enemies, rights&enemies

	if last := v.homeRanks[p.turn.Other()&1]; (singles|lefts|rights)&last != 0 {
		n = p.listPromotions(list, n, &moves.singles, singles&last)
		n = p.listPromotions(list, n, &moves.lefts, lefts&last)
		n = p.listPromotions(list, n, &moves.rights, rights&last)
		singles, lefts, rights = singles&^last, lefts&^last, rights&^last
	}
	n = list.addEnding(n, &moves.singles, singles)
	n = list.addEnding(n, &moves.doubles, doubles)
	n = list.addEnding(n, &moves.lefts, lefts)
	return list.addEnding(n, &moves.rights, rights)
}

func (p *Position) listPromotions(list *moveList, n uint, moves *pawnTable, targets bitboard.Set) uint {
	for ; targets != 0; targets = targets.Rest() {
		for role, choices := core.Knight, p.promotions(); role <= core.King; role++ {
			if choices.Has(role) {
				n = list.add(n, moves[targets.Slot()].Promoting(role))
			}
		}
	}
	return n
}

func (p *Position) listEnPassant(list *moveList, n uint) uint {
	for captors := p.enPassantCaptors(); captors != 0; {
		n = list.add(n, core.NewAction(core.EnPassant, core.Pawn, captors.Pop(), p.passed))
	}
	return n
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
