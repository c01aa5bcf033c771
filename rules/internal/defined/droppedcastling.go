package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// droppedCastling gives the right to castle to a king and a rook that a drop has brought to their home squares.
func droppedCastling() rule {
	return whenSet("castlingDroppedPiece", true, func(v *variant) {
		v.doubt(func(w *review) {
			w.needs("castling and pieceDrops", v.def.Castling.Allowed && settingsOf[*drops](v).on, "castlingDroppedPiece")
		})
		rule := &v.def.Castling
		if !rule.Allowed || !settingsOf[*drops](v).on {
			return
		}
		v.regainsRights = v.recycles
		v.afterMove((*Position).grantDroppedRights)
		v.vouch()
		// A fate knows nothing of castling, and a drop may yet give the right.
		v.mayWin(func(p *Position, _ core.Color) bool {
			return p.hands != [2]core.Hand{} || v.changesSides && p.occupied() != p.kings
		})
		v.tell(aboutHands, func(l *lesson) {
			*l = append(*l, v.eachSide(func(c core.Color) string {
				king, rook, home := v.kindWords(rule.King[c].Set()), v.kindWords(rule.Rooks[c]), v.homeSquare(c, rule.KingFile)
				if king == "" || rook == "" || home == grid.NoSquare {
					return ""
				}
				return "Once a drop has put the " + king + " on " + home.String() + " and " + one(rook) + " at an end of that rank, the two may castle as in chess."
			})...)
		})
	})
}

func (p *Position) grantDroppedRights(a core.Action, next *Position) change {
	v, to := p.variant, destination(a)
	king := v.homeSquare(p.turn, v.def.Castling.KingFile)
	if !isDrop(a) || next.castlingKing(p.turn) != king {
		return 0
	}
	for _, file := range [...]int{0, v.Files - 1} {
		if rook := v.homeSquare(p.turn, file); (to == king || to == rook) && next.find(p.turn, v.def.Castling.Rooks[p.turn]).Has(rook) {
			next.grantRight(p.turn, 'A'+byte(file))
		}
	}
	return 0
}
