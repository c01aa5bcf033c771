package defined

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// readRights reads the castling field: K and Q, or a rook's file. A right that the board belies is dropped with a warning.
func (p *Position) readRights(field string) ([]core.Warning, error) {
	v := p.variant
	dropped, err := v.GrantRights(field, p.grantRight)
	for c, r := range p.rights {
		if r.rooks == noRights.rooks {
			p.rights[c] = noRights // only a king was named
		}
	}
	if dropped == nil {
		return nil, err
	}
	return []core.Warning{v.DropRights(dropped, v.def.Castling.Allowed || settingsOf[*gating](v).on)}, nil
}

func (p *Position) grantRight(c core.Color, letter byte) bool {
	if named := p.variant.homeSquare(c, int(letter-'A')); p.rights[c].king == grid.NoSquare && letter != 'K' && letter != 'Q' && p.rivalKings(c).Has(named) {
		p.rights[c].king = named
		return true
	}
	king, rook := p.castlingKing(c), p.rookNamed(c, letter)
	if !p.variant.def.Castling.Allowed || king == grid.NoSquare || rook == grid.NoSquare || rook == king {
		return false
	}
	w := wingOf(king, rook)
	kingTo, rookTo := p.variant.castledSquares(c, w)
	if kingTo == grid.NoSquare || rookTo == grid.NoSquare || letter == "QK"[w] {
		return false
	}
	p.rights[c].king, p.rights[c].rooks[w] = king, rook
	return true
}

// homeKings returns a side's pieces that castle as kings, and stand on the rank for it.
func (p *Position) homeKings(c core.Color) grid.Set {
	home := p.variant.homeSquare(c, 0)
	if home == grid.NoSquare {
		return grid.Set{}
	}
	return p.find(c, p.variant.def.Castling.King[c].Set()).And(grid.Rank(home.Rank()))
}

// rivalKings returns the homeKings of a shuffled game, if there are several. No square is then the usual one, so the rights begin with the king's file.
func (p *Position) rivalKings(c core.Color) grid.Set {
	if p.variant.CastlesOntoRook {
		if kings := p.homeKings(c); kings.Count() > 1 {
			return kings
		}
	}
	return grid.Set{}
}

// castlingKing returns the piece that a side's rights would belong to: the only one of its
// kind on the castling rank, or else the one where the game starts it, or on the file for it.
// In a shuffled game it is the one that has been named, or else the first.
func (p *Position) castlingKing(c core.Color) grid.Square {
	v, kings := p.variant, p.homeKings(c)
	switch {
	case p.rights[c].king != grid.NoSquare:
		return p.rights[c].king
	case kings.Count() == 1 || p.rivalKings(c).Any():
		return kings.First()
	}
	for _, s := range [...]grid.Square{v.start.rights[c].king, v.homeSquare(c, v.def.Castling.KingFile)} {
		if kings.Has(s) {
			return s
		}
	}
	return grid.NoSquare
}

// rookNamed returns the rook that a letter names. K and Q are the first ones inward from where the definition has them start.
func (p *Position) rookNamed(c core.Color, letter byte) grid.Square {
	v := p.variant
	rooks := p.find(c, v.def.Castling.Rooks[c])
	if w := strings.IndexByte("KQ", letter); w >= 0 {
		for file := v.def.Castling.RookFile[w]; file >= 0 && file < grid.Files; file += wing(w).inward() {
			if s := v.homeSquare(c, file); rooks.Has(s) {
				return s
			}
		}
	} else if s := v.homeSquare(c, int(letter-'A')); rooks.Has(s) {
		return s
	}
	return grid.NoSquare
}

// AppendRights implements core.FENWriter. It writes K and Q, or the file of a rook that those would not name.
func (p *Position) AppendRights(dst []byte) []byte {
	for _, c := range colors {
		namesKing := p.rivalKings(c).Has(p.rights[c].king)
		if namesKing {
			dst = append(dst, "Aa"[c]+byte(p.rights[c].king.File()))
		}
		for w, rook := range p.rights[c].rooks {
			if rook == grid.NoSquare {
				continue
			}
			letter := "KQ"[w]
			if namesKing || p.rookNamed(c, letter) != rook {
				letter = 'A' + byte(rook.File())
			}
			dst = append(dst, core.RoleOf(letter).Of(c).String()...)
		}
	}
	return dst
}
