package winnable

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// chessGuide looks for a mate in orthodox chess in three ways: by force of material, by a net
// that the loser's own pieces help to close, and by trying what each pawn structure allows.
type chessGuide struct {
	winner core.Color
	seen   tally
}

func (*chessGuide) enter(core.Position) {}

func (g *chessGuide) rate(next core.Position, a core.Action) priorities {
	p := next.(*chess.Position)
	s := surveyHunt(p, g.winner)
	net := s.net()
	force := s.force(net)
	structure := mix(uint64(p.Role(core.Pawn)), uint64(s.us.Count()<<8|s.them.Count()))
	return priorities{
		force + 4*g.seen.meet(uint64(force), a, p.Turn()),
		net + 8*g.seen.meet(uint64(net)<<32|uint64(s.flights)<<24|uint64(s.king)<<16, a, p.Turn()),
		(force+net)/4 + 8*g.seen.meet(structure, a, p.Turn()),
	}
}

// hunt is how the winner's pieces stand toward the loser's king.
type hunt struct {
	*chess.Position
	winner             core.Color
	us, them           bitboard.Set
	hunters, defenders bitboard.Set // each side's pieces but for king and pawns
	heavy              bitboard.Set // the winner's queens and rooks
	king               core.Square  // the loser's
	flights            int          // the squares that he could step to
	pressure           int          // falls as he is hemmed in and nears a corner, and as the other king nears him
}

func surveyHunt(p *chess.Position, winner core.Color) hunt {
	us, them, kings := p.Side(winner), p.Side(winner.Other()), p.Role(core.King)
	officers, king := ^(p.Role(core.Pawn) | kings), (kings & them).First()
	flights := (bitboard.King.From(king) &^ them &^ attacks(p, winner, us|them&^kings)).Count()
	toCorner := min(king.File(), 7-king.File()) + min(king.Rank(), 7-king.Rank())
	return hunt{
		Position: p, winner: winner, us: us, them: them, hunters: us & officers, defenders: them & officers,
		heavy: us & (p.Role(core.Queen) | p.Role(core.Rook)), king: king, flights: flights,
		pressure: 4*flights + 2*toCorner + 2*distance(king, (kings&us).First()),
	}
}

// force guesses how far off a mate by a queen or rook is. Each stage on the way to one outranks the stages before it.
func (h *hunt) force(net int) int {
	const withoutQueen, withoutHeavyPiece, withoutPawn = 8, 90, 250
	approach := h.pressure + 2*h.nearestTwo(h.hunters)
	switch {
	case h.heavy&h.Role(core.Queen) != 0:
		return approach + 3*h.defenders.Count()
	case h.heavy != 0:
		return withoutQueen + approach + 3*h.defenders.Count()
	case h.us&h.Role(core.Pawn) != 0:
		return withoutHeavyPiece + 6*h.movesToPromote(h.winner) + 2*h.defenders.Count() + approach/4
	}
	return withoutPawn + net
}

// net guesses how far off a mate is in which the loser's pieces fill the flights. Those that would parry the check are best gone.
func (h *hunt) net() int {
	file, rank := h.king.File(), h.king.Rank()
	blockers, toCorner := h.defenders&^h.Role(core.Queen), min(file, 7-file)+min(rank, 7-rank)
	if h.hunters != 0 && h.hunters&^h.Role(core.Bishop) == 0 && h.hunters.OneColor() {
		// Bishops of one color mate in a corner of that color, beside a piece that cannot step into their way.
		shade := bitboard.Dark
		if h.hunters&shade == 0 {
			file, shade = 7-file, ^shade
		}
		blockers, toCorner = h.them&(h.Role(core.Knight)|h.Role(core.Bishop)&^shade), min(file+rank, 14-file-rank)
	}
	net := h.pressure + h.nearestTwo(h.hunters) + 2*h.nearestTwo(blockers) + 2*toCorner + 3*(h.defenders&^blockers).Count()
	if h.heavy == 0 && blockers == 0 {
		net += 8 + 3*h.movesToPromote(h.winner.Other())
	}
	return net
}

// nearestTwo returns the sum of the distances from the king of the two nearest of some pieces.
func (h *hunt) nearestTwo(pieces bitboard.Set) int {
	first, second := 7, 7
	for ; pieces != 0; pieces = pieces.Rest() {
		d := distance(h.king, pieces.First())
		first, second = min(first, d), min(second, max(first, d))
	}
	return first + second
}

// movesToPromote guesses what a side's best pawn needs, with more for a piece in its way and most for a pawn.
func (h *hunt) movesToPromote(c core.Color) int {
	best, pawns := 15, h.Role(core.Pawn)
	for own := pawns & h.Side(c); own != 0; own = own.Rest() {
		road := (own & -own).Beyond(c)
		best = min(best, road.Count()+(road&(h.us|h.them)).Count()+2*(road&pawns).Count())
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
