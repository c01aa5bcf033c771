package chess

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// Moves implements core.Position.
func (p *Position) Moves(buf []core.Action) []core.Action {
	if p.ended() {
		return buf[:0]
	}
	return p.generate(buf[:0])
}

// generate lists the legal moves, whether or not the variant's own ending has come.
func (p *Position) generate(moves []core.Action) []core.Action {
	v, g := p.variant, p.guard()
	moves = p.appendPawnMoves(moves, g)
	moves = p.appendOfficerMoves(moves, g)
	moves = p.appendKingSteps(moves)
	if p.rights != 0 && v.castling != nil && !g.inCheck() {
		moves = p.appendCastles(moves)
	}
	if v.hand != 0 {
		moves = p.appendDrops(moves, g)
	}
	if v.forbids != nil {
		moves = slices.DeleteFunc(moves, func(a core.Action) bool { return v.forbids(p, a) })
	}
	if v.amend != nil {
		moves = v.amend(p, moves)
	}
	return moves
}

// appendOfficerMoves appends the moves of every piece but pawns and kings.
func (p *Position) appendOfficerMoves(moves []core.Action, g guard) []core.Action {
	ours, occupied := p.side(p.turn), p.occupied()
	open := p.variant.board &^ ours
	diagonal, straight := p.sliders()

	for pieces := ours & p.roles[core.Knight]; pieces != 0; pieces = pieces.Rest() {
		from := pieces.First()
		moves = appendSteps(moves, core.Knight, from, bitboard.Knight.From(from)&open&g.permits(from))
	}
	for pieces := ours & p.roles[core.Bishop] & diagonal; pieces != 0; pieces = pieces.Rest() {
		from := pieces.First()
		moves = appendSteps(moves, core.Bishop, from, bitboard.Bishop(from, occupied)&open&g.permits(from))
	}
	for pieces := ours & p.roles[core.Rook] & straight; pieces != 0; pieces = pieces.Rest() {
		from := pieces.First()
		moves = appendSteps(moves, core.Rook, from, bitboard.Rook(from, occupied)&open&g.permits(from))
	}
	for pieces := ours & diagonal & straight; pieces != 0; pieces = pieces.Rest() {
		from := pieces.First()
		reach := bitboard.Bishop(from, occupied) | bitboard.Rook(from, occupied)
		moves = appendSteps(moves, core.Queen, from, reach&open&g.permits(from))
	}
	for _, j := range p.variant.jumpers {
		for pieces := ours & p.roles[j.role]; pieces != 0; pieces = pieces.Rest() {
			from := pieces.First()
			moves = appendSteps(moves, j.role, from, j.targets.From(from)&open&g.permits(from))
		}
	}
	return moves
}

func (p *Position) appendKingSteps(moves []core.Action) []core.Action {
	open := p.variant.board &^ p.side(p.turn)
	for kings := p.pieces(p.turn, core.King); kings != 0; kings = kings.Rest() {
		from := kings.First()
		targets := bitboard.King.From(from) & open
		if !p.variant.unguarded {
			targets = p.unattacked(targets, p.occupied()&^kings)
		}
		moves = appendSteps(moves, core.King, from, targets)
	}
	return moves
}

// unattacked returns those of the squares that no enemy attacks.
func (p *Position) unattacked(squares, occupied bitboard.Set) bitboard.Set {
	for rest := squares; rest != 0; rest = rest.Rest() {
		if p.attackers(rest.First(), p.turn, occupied) != 0 {
			squares &^= rest & -rest
		}
	}
	return squares
}

func appendSteps(moves []core.Action, role core.Role, from core.Square, targets bitboard.Set) []core.Action {
	return appendToward(moves, core.NewAction(core.Normal, role, from, 0), targets)
}

func appendToward(moves []core.Action, a core.Action, targets bitboard.Set) []core.Action {
	for ; targets != 0; targets = targets.Rest() {
		moves = append(moves, a.Toward(targets.First()))
	}
	return moves
}
