package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// readRights reads the rights field. A right that the board belies is dropped with a warning.
func (p *Position) readRights(field string) ([]core.Warning, error) {
	v := p.variant
	fitsShuffled := v.shuffledAs != ""
	dropped, err := v.GrantRights(field, func(c core.Color, letter byte) bool {
		square := v.readRight(p, c, letter)
		p.rights |= square
		fitsShuffled = fitsShuffled && (square != 0 || p.rookNamed(c, letter, true) != 0)
		return square != 0
	})
	if dropped == nil {
		return nil, err
	}
	warning := v.DropRights(dropped, v.start.rights != 0)
	if fitsShuffled {
		warning.HoldsIn = v.shuffledAs
		warning.Message += " They would hold in the variant " + v.shuffledAs + "."
	}
	return []core.Warning{warning}, nil
}

// readCastlingRight reads K and Q as in FEN, and a rook's file as in X-FEN and Shredder-FEN.
func readCastlingRight(p *Position, c core.Color, letter byte) bitboard.Set {
	v, king := p.variant, p.pieces(c, core.King)
	if v.castling == nil || !v.isCastlingHome(c, king) {
		return 0
	}
	rook := p.rookNamed(c, letter, v.castling.shuffled)
	if rook == 0 || p.rights&^rook&wingOf(king.First(), rook.First()).squares(king.First()) != 0 {
		return 0 // a wing has one right at most
	}
	return rook
}

// rookNamed returns the rook that a letter of the rights field names. K and Q are the outermost.
func (p *Position) rookNamed(c core.Color, letter byte, shuffled bool) bitboard.Set {
	king, rooks := p.pieces(c, core.King)&p.variant.homeRanks[c], p.homeRooks(c, shuffled)
	switch {
	case king == 0:
		return 0
	case letter == 'Q':
		rooks &= queenside.squares(king.First())
		return rooks & -rooks
	case letter == 'K':
		if rooks &= kingside.squares(king.First()); rooks == 0 {
			return 0
		}
		return bitboard.Of(rooks.Last())
	}
	return rooks & bitboard.File(int(letter-'A'))
}

// appendCastlingRights writes X-FEN: a file only for a rook that is not the outermost.
func appendCastlingRights(p *Position, c core.Color, dst []byte) []byte {
	for rooks := p.castlingRooks(c); rooks != 0; {
		rook := rooks.Last()
		rooks &^= bitboard.Of(rook)
		letter := "KQ"[wingOf(p.pieces(c, core.King).First(), rook)]
		if !p.rookNamed(c, letter, true).Has(rook) && p.variant.castling.shuffled {
			letter = 'A' + byte(rook.File())
		}
		dst = append(dst, inColor(letter, c))
	}
	return dst
}

// inColor returns an upper-case letter in the case of a side.
func inColor(letter byte, c core.Color) byte { return letter + byte(c)*('a'-'A') }
