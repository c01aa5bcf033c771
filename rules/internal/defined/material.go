package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// CannotWin implements core.Position: every way to win that the game has is ruled out.
func (p *Position) CannotWin(c core.Color) bool {
	for _, hope := range p.variant.hopes {
		if hope(p, c) {
			return false
		}
	}
	return true
}

// Dead implements core.Position.
func (p *Position) Dead(bool) bool { return p.CannotWin(core.White) && p.CannotWin(core.Black) }

// commonHopes are the ways to win that need no rule.
func commonHopes() []hope {
	return []hope{(*Position).mayMate, (*Position).mayStalemate, (*Position).mayWinByRepetition}
}

// mayMate knows only of a bare king, in a game where it is the mated side that loses.
func (p *Position) mayMate(c core.Color) bool {
	v := p.variant
	return !p.hasOnlyKings(c) || p.side(c).Count() > 1 || v.def.Checkmate != definition.Loss || !v.kingsAttackEachOther()
}

func (p *Position) mayStalemate(core.Color) bool { return p.variant.def.Stalemate != definition.Draw }

func (p *Position) mayWinByRepetition(core.Color) bool {
	rule := &p.variant.def.Draws
	return rule.Folds > 0 && (rule.FoldResult != definition.Draw || rule.PerpetualCheckIllegal)
}

// hasOnlyKings reports whether a side has an empty hand, and no other piece on the board.
func (p *Position) hasOnlyKings(c core.Color) bool {
	return !p.side(c).Minus(p.kings).Any() && p.hands[c].Size() == 0
}

// kingsAttackEachOther reports whether a king that attacks another is always attacked by it, and so can never give check.
// That fails if one is confined, or if the way there and the way back are hindered on different squares.
func (v *variant) kingsAttackEachOther() bool {
	lopsided := func(w way) bool {
		return w.Manner == betza.Lame || w.Manner == betza.Grasshop || w.Captures && w.starts.And(w.ends) != v.board
	}
	return v.def.Pieces[definition.King].Region == [2]grid.Set{} && !slices.ContainsFunc(colors[:], func(c core.Color) bool {
		return v.kinds.Has(definition.King) && slices.ContainsFunc(v.piece(definition.King, c).ways, lopsided)
	})
}
