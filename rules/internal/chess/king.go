package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// A court is what can be known beforehand about the moves of a king on one square.
type court struct {
	exposedTo    [core.King + 1]bitboard.Set // by role, from where the squares of his moves can be attacked
	castlingPath bitboard.Set                // where he might pass or land in castling
	castlings    [2]cornerCastling           // by wing
}

// cornerCastling is the castling with a rook in a corner.
type cornerCastling struct {
	move       core.Action
	rook, path bitboard.Set
}

func (v *variant) courtOf(king core.Square) (c court) {
	if v.castling != nil && (v.isCastlingHome(core.White, bitboard.Of(king)) || v.isCastlingHome(core.Black, bitboard.Of(king))) {
		for w, file := range [...]int{kingside: v.Files - 1, queenside: 0} {
			rook, to := core.SquareAt(file, king.Rank()), core.SquareAt(v.castling.kingTo[w], king.Rank())
			c.castlings[w] = cornerCastling{v.castling.move(king, rook), bitboard.Of(rook), bitboard.Between(king, to) | bitboard.Of(to)}
			c.castlingPath |= c.castlings[w].path
		}
	}
	for squares := bitboard.King.From(king) | c.castlingPath; squares != 0; {
		square := squares.Pop()
		for role := core.Knight; role <= core.King; role++ {
			c.exposedTo[role] |= v.reach(role, square, 0)
		}
	}
	return c
}

// suspects returns the enemies that might attack a square of the king's moves. Few can, and the others need no look.
func (c *court) suspects(p *Position) bitboard.Set {
	r, from := &p.roles, &c.exposedTo
	return p.side(p.turn.Other()) & (r[core.Pawn] | r[core.Knight]&from[core.Knight] | r[core.Bishop]&from[core.Bishop] |
		r[core.Rook]&from[core.Rook] | r[core.Queen]&from[core.Queen] | r[core.King]&from[core.King])
}

func (p *Position) listKingMoves(list *moveList, n uint, g guard) uint {
	v := p.variant
	open := v.board &^ p.side(p.turn)
	if g.king == core.NoSquare {
		return p.listUnguardedKingMoves(list, n, open)
	}
	steps, rooks := bitboard.King.From(g.king)&open, p.facingRooks(g.king)
	if steps|rooks == 0 {
		return n
	}
	// One look at the enemy's attacks serves both stepping and castling.
	court, asked := &v.courts[g.king%64], steps
	if rooks != 0 {
		asked |= court.castlingPath
	}
	safe := p.unattackedBy(court.suspects(p), asked, p.occupied()&^bitboard.Of(g.king))
	n = list.addToward(n, core.Leaving(core.King, g.king), steps&safe)

	switch {
	case rooks == 0 || g.inCheck():
		return n
	case v.castling.shuffled:
		return p.listCastles(list, n, g.king, rooks, safe)
	}
	// A clear view of a rook in a corner is a clear way for both, and its leaving uncovers nothing.
	for w := range court.castlings {
		if c := &court.castlings[w]; rooks&c.rook != 0 && c.path&^safe == 0 {
			n = list.add(n, c.move)
		}
	}
	return n
}

// listUnguardedKingMoves is for a side with any number of kings, which may step into an attack.
func (p *Position) listUnguardedKingMoves(list *moveList, n uint, open bitboard.Set) uint {
	for kings := p.pieces(p.turn, core.King); kings != 0; {
		king := kings.Pop()
		n = list.addToward(n, core.Leaving(core.King, king), bitboard.King.From(king)&open)
		if rooks := p.facingRooks(king); rooks != 0 && p.checkers(p.turn) == 0 {
			safe := p.unattacked(p.variant.homeRanks[p.turn], p.occupied()&^bitboard.Of(king))
			n = p.listCastles(list, n, king, rooks, safe|p.sheltered(p.turn))
		}
	}
	return n
}
