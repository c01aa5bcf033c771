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
	list, g, ours := listIn(buf), p.guard(), p.side(p.turn)
	n := p.listArmyMoves(list, 0, ours&^g.pinned, g.allowed)
	for pinned := g.pinned & ours; pinned != 0; pinned = pinned.Rest() {
		n = p.listArmyMoves(list, n, pinned&-pinned, g.permits(pinned.First()))
	}
	if p.passed != core.NoSquare {
		n = p.listEnPassant(list, n)
	}
	n = p.listKingMoves(list, n, g)
	if p.variant.altersMoves {
		return p.alter(list, n, g)
	}
	return list[:n]
}

// alter turns the moves that chess would have into the variant's.
func (p *Position) alter(list *moveList, n uint, g guard) []core.Action {
	v := p.variant
	if v.hand != 0 {
		n = p.listDrops(list, n, g)
	}
	moves := list[:n]
	if v.forbids != nil {
		moves = slices.DeleteFunc(moves, func(a core.Action) bool { return v.forbids(p, a) })
	}
	if v.amend != nil {
		moves = v.amend(p, moves)
	}
	return moves
}

// listArmyMoves lists the moves of some pieces to the allowed squares, but for the king's and en passant.
func (p *Position) listArmyMoves(list *moveList, n uint, movers, allowed bitboard.Set) uint {
	n = p.listAdvances(list, n, movers&p.roles[core.Pawn], allowed)
	open := allowed & p.variant.board &^ p.side(p.turn)
	if p.variant.jumpers != nil {
		n, movers = p.listJumps(list, n, movers, open)
	}
	occupied := p.occupied()
	n = list.addKnightMoves(n, movers&p.roles[core.Knight], open)
	// A slider that its own side hems in needs no look.
	free := ^p.side(p.turn)
	n = list.addBishopMoves(n, movers&p.roles[core.Bishop]&free.Diagonal(), open, occupied)
	n = list.addRookMoves(n, movers&p.roles[core.Rook]&free.Straight(), open, occupied)
	return list.addQueenMoves(n, movers&p.roles[core.Queen], open, occupied)
}

// listJumps lists the moves of the variant's own jumpers, and returns the other movers.
func (p *Position) listJumps(list *moveList, n uint, movers, open bitboard.Set) (uint, bitboard.Set) {
	for _, j := range p.variant.jumpers {
		for pieces := movers & p.roles[j.role]; pieces != 0; pieces = pieces.Rest() {
			from := pieces.First()
			n = list.addToward(n, core.Leaving(j.role, from), j.targets.From(from)&open)
		}
		movers &^= p.roles[j.role]
	}
	return n, movers
}

func (p *Position) forbidden(a core.Action) bool {
	return p.variant.forbids != nil && p.variant.forbids(p, a)
}

// hasEasyMove is a quick look for a move, which may miss one: a pawn's, or in check the king's.
// It does not know what a variant takes away.
func (p *Position) hasEasyMove(buf []core.Action) bool {
	g := p.guard()
	if g.inCheck() {
		return p.kingCanFlee(g.king)
	}
	return p.listAdvances(listIn(buf), 0, p.pieces(p.turn, core.Pawn)&^g.pinned, g.allowed) > 0
}

// kingCanFlee stops at the first safe square. Unlike a list of them, it needs none of the sliders' tables.
func (p *Position) kingCanFlee(king core.Square) bool {
	for rest := bitboard.King.From(king) & p.variant.board &^ p.side(p.turn); rest != 0; rest = rest.Rest() {
		if p.exposes(bitboard.Of(king), rest.First()) == 0 {
			return true
		}
	}
	return false
}
