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
	return p.generate(buf)
}

// generate lists the legal moves, whether or not the variant's own ending has come.
func (p *Position) generate(buf []core.Action) []core.Action {
	v, g, moves := p.variant, p.guard(), slices.Grow(buf[:0], core.MaxMoves)
	moves = p.appendPawnMoves(moves, g)
	moves = p.appendOfficerMoves(moves, p.side(p.turn)&^g.pinned, g.allowed)
	for pinned := g.pinned & p.side(p.turn) &^ p.roles[core.Pawn]; pinned != 0; pinned = pinned.Rest() {
		moves = p.appendOfficerMoves(moves, pinned&-pinned, g.permits(pinned.First()))
	}
	moves = p.appendKingMoves(moves, g)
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

// appendOfficerMoves appends the moves of those of the movers that are neither pawns nor kings.
func (p *Position) appendOfficerMoves(moves []core.Action, movers, allowed bitboard.Set) []core.Action {
	open, occupied := allowed&p.variant.board&^p.side(p.turn), p.occupied()
	for _, j := range p.variant.jumpers {
		for pieces := movers & p.roles[j.role]; pieces != 0; pieces = pieces.Rest() {
			moves = appendSteps(moves, j.role, pieces.First(), j.targets.From(pieces.First())&open)
		}
		movers &^= p.roles[j.role]
	}
	for pieces := movers & p.roles[core.Knight]; pieces != 0; pieces = pieces.Rest() {
		from := pieces.First()
		moves = appendSteps(moves, core.Knight, from, bitboard.Knight.From(from)&open)
	}
	for pieces := movers & p.roles[core.Bishop]; pieces != 0; pieces = pieces.Rest() {
		from := pieces.First()
		moves = appendSteps(moves, core.Bishop, from, bitboard.Bishop(from, occupied)&open)
	}
	for pieces := movers & p.roles[core.Rook]; pieces != 0; pieces = pieces.Rest() {
		from := pieces.First()
		moves = appendSteps(moves, core.Rook, from, bitboard.Rook(from, occupied)&open)
	}
	for pieces := movers & p.roles[core.Queen]; pieces != 0; pieces = pieces.Rest() {
		from := pieces.First()
		moves = appendSteps(moves, core.Queen, from, (bitboard.Bishop(from, occupied)|bitboard.Rook(from, occupied))&open)
	}
	return moves
}

func (p *Position) appendKingMoves(moves []core.Action, g guard) []core.Action {
	v, kings := p.variant, p.pieces(p.turn, core.King)
	steps := spread(&bitboard.King, kings) & v.board &^ p.side(p.turn)
	rooks := p.facingRooks(kings)

	// One look at the enemy's attacks serves both stepping and castling.
	safe := steps
	if rooks != 0 {
		safe |= v.homeRanks[p.turn&1]
	}
	if safe == 0 {
		return moves
	}
	safe = p.unattacked(safe, p.occupied()&^kings)
	if !v.unguarded {
		steps &= safe
	}
	for ; kings != 0; kings = kings.Rest() {
		moves = appendSteps(moves, core.King, kings.First(), bitboard.King.From(kings.First())&steps)
	}
	if rooks != 0 && !g.inCheck() {
		moves = p.appendCastles(moves, rooks, safe)
	}
	return moves
}

func appendSteps(moves []core.Action, role core.Role, from core.Square, targets bitboard.Set) []core.Action {
	return appendToward(moves, core.Leaving(role, from), targets)
}

func appendToward(moves []core.Action, a core.Action, targets bitboard.Set) []core.Action {
	for ; targets != 0; targets = targets.Rest() {
		moves = push(moves, a.Toward(targets.First()))
	}
	return moves
}

// push is append for a list that has room. With no call to grow it, a loop keeps its values in registers.
func push(moves []core.Action, a core.Action) []core.Action {
	moves = moves[:len(moves)+1]
	moves[len(moves)-1] = a
	return moves
}

func (p *Position) forbidden(a core.Action) bool {
	return p.variant.forbids != nil && p.variant.forbids(p, a)
}
