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
	if dropped == nil {
		return nil, err
	}
	return []core.Warning{v.DropRights(dropped, v.def.Castling.Allowed)}, nil
}

func (p *Position) grantRight(c core.Color, letter byte) bool {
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

// castlingKing returns the piece that a side's rights would belong to: the only one of its
// kind on the castling rank, or else the one where the game starts it, or on the file for it.
func (p *Position) castlingKing(c core.Color) grid.Square {
	v := p.variant
	home := v.homeSquare(c, 0)
	if home == grid.NoSquare {
		return grid.NoSquare
	}
	kings := p.find(c, v.def.Castling.King[c].Set()).And(grid.Rank(home.Rank()))
	if kings.Count() == 1 {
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
		for w, rook := range p.rights[c].rooks {
			if rook == grid.NoSquare {
				continue
			}
			letter := "KQ"[w]
			if p.rookNamed(c, letter) != rook {
				letter = 'A' + byte(rook.File())
			}
			dst = append(dst, core.RoleOf(letter).Of(c).String()...)
		}
	}
	return dst
}
