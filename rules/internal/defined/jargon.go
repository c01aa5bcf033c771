package defined

import (
	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// wordWay puts a refusal of explainWay as the players of xiangqi and janggi do, where the game is true to their terms.
func (p *Position) wordWay(refusal core.Refusal, from, to grid.Square) core.Refusal {
	v, pc, name := p.variant, p.pieceOn(from), p.nameOn(from)
	if v.Template != core.XiangqiTemplate && v.Template != core.JanggiTemplate {
		return refusal
	}
	screens, hops := p.screens(from, to)
	switch key := refusal.Key; {
	case key == say.OutsideRegion && v.isPalace(pc.region, p.turn):
		return refusal.WordedAs(say.OutsidePalace, p.turn, name, to.Core())
	case key == say.OutsideRegion && v.endsAtRiver(pc.region, p.turn):
		return refusal.WordedAs(say.AcrossRiver, p.turn, name, to.Core())
	case !v.soldierBounds(pc.kind, p.turn, from).Has(to) && v.hasRiver() && v.def.SoldierPromotionRank == v.Ranks/2:
		return refusal.WordedAs(say.BeforeRiver, name, from.Core())
	case key == say.NothingToHop && hops:
		return refusal.WordedAs(say.NoScreen, name, from.Core(), to.Core())
	case key == say.NotACapture && hops && screens == 0:
		return refusal.WordedAs(say.NoScreenToTake, name, from.Core(), to.Core())
	case key == say.Blocked && hops && screens > 1:
		return refusal.WordedAs(say.TooManyScreens, name, from.Core(), to.Core())
	case key != say.Blocked || refusal.Squares[0] == to.Core() || v.Template != core.XiangqiTemplate:
		return refusal
	case pc.kind == definition.Horse && name == "horse":
		return refusal.WordedAs(say.HorseLeg, v.NameAt(p, refusal.Squares[0]), refusal.Squares[0])
	case pc.kind == definition.Elephant && name == "elephant":
		return refusal.WordedAs(say.ElephantEye, v.NameAt(p, refusal.Squares[0]), refusal.Squares[0])
	}
	return refusal
}

// screens counts the pieces on the way of a move, if it is one that the piece makes by hopping as a cannon does.
func (p *Position) screens(from, to grid.Square) (count int, hops bool) {
	captures := p.at(to) != core.NoPiece
	for _, w := range p.pieceOn(from).ways {
		if step, leads := w.stepBetween(from, to, p.turn); leads && w.Manner == betza.Hop && (captures && w.Captures || !captures && w.Moves) {
			return grid.RayOf(step).Between(from, to).And(p.occupied()).Count(), true
		}
	}
	return 0, false
}

// refuseFacing refuses to let two kings face each other, and calls them what the game does.
func (p *Position) refuseFacing(own, enemy grid.Square) core.Refusal {
	refusal := core.Refuse(core.KingInCheck, say.KingsFace, own.Core(), enemy.Core())
	if name := p.nameOn(own); name != "king" {
		return refusal.WordedAs(say.RoyalsFace, name, own.Core(), enemy.Core())
	}
	return refusal
}

// wordPawnDrop gives a refusal the name that shogi has for it, if the piece is shogi's pawn.
func (v *variant) wordPawnDrop(refusal core.Refusal, pc *piece, name string, key say.Key, values ...any) core.Refusal {
	if v.Template == core.ShogiTemplate && pc.kind == definition.ShogiPawn && name == "pawn" {
		return refusal.WordedAs(key, values...)
	}
	return refusal
}
