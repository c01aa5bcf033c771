package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// wing is the side of the king on which a rook stands.
type wing uint8

const (
	kingside wing = iota
	queenside
)

// castling says, in files, where king and rooks start and end.
type castling struct {
	kingFrom       int
	kingTo, rookTo [2]int // by wing
	shuffled       bool   // king and rooks may start anywhere on their rank
}

func wingOf(king, square core.Square) wing {
	if square > king {
		return kingside
	}
	return queenside
}

// squares returns the squares of a king's rank that lie on this wing.
func (w wing) squares(king core.Square) bitboard.Set {
	below := bitboard.Of(king) - 1
	if w == queenside {
		return bitboard.Rank(king.Rank()) & below
	}
	return bitboard.Rank(king.Rank()) &^ (below | bitboard.Of(king))
}

// castlingRooks returns the rooks with which a side still has the right to castle.
func (p *Position) castlingRooks(c core.Color) bitboard.Set { return p.rights & p.side(c) }

func (c *castling) move(king, rook core.Square) core.Action {
	w, corner := wingOf(king, rook), core.SquareAt(0, king.Rank())
	return core.NewAction(core.Castle, core.King, king, corner+core.Square(c.kingTo[w])).Then(core.Rook, rook, corner+core.Square(c.rookTo[w]))
}

// castleBlockers returns the pieces that stand where the king or the rook must go.
func (p *Position) castleBlockers(a core.Action) bitboard.Set {
	rook := a.Second()
	paths := bitboard.Between(a.From(), a.To()) | bitboard.Of(a.To()) |
		bitboard.Between(rook.From(), rook.To()) | bitboard.Of(rook.To())
	return paths & p.occupied() &^ bitboard.Of(a.From()) &^ bitboard.Of(rook.From())
}

// castleThreats returns what would attack the king where he lands.
func (p *Position) castleThreats(a core.Action) bitboard.Set {
	rook := a.Second()
	occupied := p.occupied()&^bitboard.Of(a.From())&^bitboard.Of(rook.From()) | bitboard.Of(rook.To())
	return p.threats(a.To(), p.turn, occupied)
}

// attackedCrossings returns the attacked squares that a king would pass over.
func (p *Position) attackedCrossings(from, to core.Square) (attacked bitboard.Set) {
	for path := bitboard.Between(from, to); path != 0; {
		if square := path.Pop(); p.threats(square, p.turn, p.occupied()&^bitboard.Of(from)) != 0 {
			attacked |= bitboard.Of(square)
		}
	}
	return attacked
}

// facingRooks returns the castling rooks that have nothing between them and the king.
func (p *Position) facingRooks(king core.Square) bitboard.Set {
	rooks := p.castlingRooks(p.turn)
	if rooks == 0 || p.variant.castling == nil {
		return 0
	}
	return rooks & bitboard.Rook(king, p.occupied())
}

// listCastles lists the castling moves with these rooks, for a king who is not in check. No enemy attacks the safe squares.
func (p *Position) listCastles(list *moveList, n uint, king core.Square, rooks, safe bitboard.Set) uint {
	for rooks != 0 {
		a := p.variant.castling.move(king, rooks.Pop())
		if p.castleBlockers(a)|bitboard.Between(king, a.To())&^safe == 0 && p.castleThreats(a) == 0 {
			n = list.add(n, a)
		}
	}
	return n
}

// castlingWing returns the wing on which an intent asks to castle: as O-O, as the
// king's move of two files or more, or as the king's square and then the rook's.
func (p *Position) castlingWing(in *core.Intent) (wing, bool) {
	v, kings := p.variant, p.pieces(p.turn, core.King)
	switch {
	case in.Form == core.FormShortCastle:
		return kingside, true
	case in.Form == core.FormLongCastle:
		return queenside, true
	case in.Form != core.FormMove || v.castling == nil || !v.isCastlingHome(p.turn, kings):
		return 0, false
	}
	king := kings.First()
	if in.To.Rank() != king.Rank() || !in.Names(core.King, king) {
		return 0, false
	}
	w := wingOf(king, in.To)
	if in.To.File() == v.castling.kingTo[w] && bitboard.Between(king, in.To) != 0 {
		return w, true
	}
	// A rook with no right is a mere obstacle while another on its wing has one.
	rooks := p.castlingRooks(p.turn) & w.squares(king)
	if rooks == 0 {
		rooks = p.homeRooks(p.turn, v.castling.shuffled)
	}
	_, named := in.From()
	return w, named && rooks.Has(in.To)
}

func (v *variant) isCastlingHome(c core.Color, king bitboard.Set) bool {
	return king == bitboard.Of(v.homeSquare(c, v.castling.kingFrom)) || v.castling.shuffled && king&v.homeRanks[c] != 0
}

// homeRooks returns a side's rooks that stand where one with a right could.
func (p *Position) homeRooks(c core.Color, shuffled bool) bitboard.Set {
	rooks := p.pieces(c, core.Rook) & p.variant.homeRanks[c] &^ p.promoted
	if shuffled {
		return rooks
	}
	return rooks & (bitboard.FileA | bitboard.File(p.variant.Files-1))
}

func (p *Position) explainCastle(w wing) core.Refusal {
	v, kings := p.variant, p.pieces(p.turn, core.King)
	if v.castling == nil {
		return core.Refuse(core.IllegalPattern, say.NoCastling, v.Name)
	}
	if kings == 0 {
		return core.Refuse(core.NoSuchPiece, say.NoKing, p.turn)
	}
	king := kings.First()
	rook := p.castlingRooks(p.turn) & w.squares(king)
	if rook == 0 {
		return core.Refuse(core.NoRight, [...]say.Key{kingside: say.NoKingsideRight, queenside: say.NoQueensideRight}[w], p.turn)
	}
	a := v.castling.move(king, rook.First())
	if blockers := p.castleBlockers(a); blockers != 0 {
		if onWing := blockers & w.squares(king); onWing != 0 {
			blockers = onWing
		}
		return v.RefuseBlocked(p, blockers.Nearest(king))
	}
	return core.First(
		p.explainInCheck(say.CastleInCheck),
		p.explainKingAttacked(a.To(), p.castleThreats(a)),
		p.explainCrossing(king, a.To()),
		p.explainRemoved(a),
	)
}

// explainInCheck refuses a king's privilege that he has only while not in check.
func (p *Position) explainInCheck(key say.Key) core.Refusal {
	checkers := p.checkers(p.turn)
	if checkers == 0 {
		return core.Refusal{}
	}
	return core.Refuse(core.KingInCheck, key, p.name(checkers)).At(checkers.Squares()...)
}

func (p *Position) explainCrossing(from, to core.Square) core.Refusal {
	attacked := p.attackedCrossings(from, to)
	if attacked == 0 {
		return core.Refusal{}
	}
	square := attacked.Nearest(from)
	attackers := p.threats(square, p.turn, p.occupied()&^bitboard.Of(from))
	return core.Refuse(core.CrossesCheck, say.CrossesCheck, square, p.name(attackers)).At(square)
}
