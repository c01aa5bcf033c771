package winnable

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// W holds the weights.
var W = [...]int{
	0: 4, 1: 2, 2: 2, 3: 2, 4: 3, 5: 8, 6: 6, 7: 2, 8: 4, 9: 1,
	10: 4, 11: 2, 12: 2, 13: 1, 14: 2, 15: 2, 16: 8, 17: 8, 18: 2, 19: 2,
	20: 4, 21: 2, 22: 2, 23: 0,
}

// chessGuide looks for a mate in orthodox chess.
type chessGuide struct {
	winner core.Color
	seen   tally
}

func (*chessGuide) enter(core.Position) {}

func (g *chessGuide) rate(next core.Position, a core.Action, ply int) priorities {
	p := next.(*chess.Position)
	us, them := p.Side(g.winner), p.Side(g.winner.Other())
	pawns, kings := p.Role(core.Pawn), p.Role(core.King)
	king, occupied := (kings & them).First(), us|them
	heavy := us & (p.Role(core.Queen) | p.Role(core.Rook))
	flights := (bitboard.King.From(king) &^ them &^ attacks(p, g.winner, occupied&^(kings&them))).Count()
	kingGap := distance(king, (kings & us).First())
	near := nearest(king, us&^pawns&^kings)
	edge := min(king.File(), 7-king.File()) + min(king.Rank(), 7-king.Rank())
	officers := them &^ pawns &^ kings

	force := W[0]*flights + W[1]*kingGap + W[2]*near + W[3]*edge
	net := W[10]*flights + W[11]*kingGap + W[12]*edge + W[13]*near + W[22]*nearest(king, officers)
	switch {
	case heavy != 0:
		force += W[4] * officers.Count()
		if us&p.Role(core.Queen) == 0 {
			force += W[5]
		}
	case us&pawns != 0:
		force = 90 + W[6]*promotion(g.winner, us&pawns, occupied, pawns) + W[7]*officers.Count() + force*W[9]/4
	default:
		force = 250 + net
	}
	if heavy == 0 && officers&^p.Role(core.Queen) == 0 {
		net += 14*W[22] + W[14]*promotion(g.winner.Other(), them&pawns, occupied, pawns)
	}
	if us&pawns == 0 && heavy == 0 && us&p.Role(core.Knight) == 0 && (us & p.Role(core.Bishop)).OneColor() {
		file := king.File()
		if us&p.Role(core.Bishop)&bitboard.Dark == 0 {
			file = 7 - file
		}
		net += W[20] * min(file+king.Rank(), 14-file-king.Rank()) / 2
	}
	move := uint64(a.Role())<<8 | uint64(a.To()) | uint64(p.Turn())<<16
	structure := mix(uint64(pawns), uint64(us.Count()<<8|them.Count()))
	r1 := g.seen.meet(mix(move, uint64(force)))
	r2 := g.seen.meet(mix(move, uint64(flights)<<40|uint64(king)<<32|uint64(net)<<48))
	r3 := g.seen.meet(mix(structure, move))
	return priorities{force + W[8]*r1 + ply*W[23]/4, net + W[16]*r2 + ply*W[23]/4, W[17]*r3 + (force*W[18]+net*W[19])/8}
}

func distance(a, b core.Square) int {
	return max(a.File()-b.File(), b.File()-a.File(), a.Rank()-b.Rank(), b.Rank()-a.Rank())
}

// nearest returns the sum of the distances of the two pieces nearest a square.
func nearest(square core.Square, pieces bitboard.Set) int {
	first, second := 7, 7
	for ; pieces != 0; pieces = pieces.Rest() {
		d := distance(square, pieces.First())
		first, second = min(first, d), min(second, max(first, d))
	}
	return first + second
}

// promotion estimates the moves that the best of the pawns needs to promote.
func promotion(c core.Color, own, occupied, pawns bitboard.Set) int {
	best := 15
	for ; own != 0; own = own.Rest() {
		path := (own & -own).Beyond(c)
		best = min(best, path.Count()+(path&occupied).Count()+2*(path&pawns).Count())
	}
	return best
}

func attacks(p *chess.Position, c core.Color, occupied bitboard.Set) bitboard.Set {
	side, queens := p.Side(c), p.Role(core.Queen)
	attacked := (side & p.Role(core.Pawn)).Ahead(c).Beside() | (side & p.Role(core.Knight)).Jumps() | (side & p.Role(core.King)).Around()
	for rest := side & (p.Role(core.Bishop) | queens); rest != 0; rest = rest.Rest() {
		attacked |= bitboard.Bishop(rest.First(), occupied)
	}
	for rest := side & (p.Role(core.Rook) | queens); rest != 0; rest = rest.Rest() {
		attacked |= bitboard.Rook(rest.First(), occupied)
	}
	return attacked
}
