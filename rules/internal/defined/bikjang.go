package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// bikjang has a side whose king is faced by the other either end that, or pass and so end the game.
func bikjang() rule {
	return whenSet("bikjangRule", true, func(v *variant) {
		v.doubt(func(w *review) { w.needs("a king", v.kinds.Has(definition.King), "bikjangRule") })
		v.forbidAround(func(p *Position) grid.Set {
			if p.kingsFace() {
				return grid.Everywhere()
			}
			return grid.Set{}
		}, (*Position).keepsFacing, (*Position).explainFacing)
		king := v.kindWords(definition.King.Set())
		v.tell(aboutDuties, func(l *lesson) {
			l.sayIf(king != "", "When one %s faces the other along a file or rank with nothing between them, which is bikjang, the next move must end that.", king)
		})
		if !v.HasPasses {
			return
		}
		v.excusesCheck = (*Position).kingsFace
		v.end(func(p *Position) core.Ending {
			if p.Passes() == 0 || !p.kingsFace() {
				return core.Ending{}
			}
			return p.tied(core.Bikjang)
		}, never)
		v.addField(field{read: readPassInCheck})
		v.tell(aboutDraws, func(l *lesson) {
			l.sayIf(king != "", "A player may instead answer bikjang with a pass, even in check, and the game is then drawn.")
		})
	})
}

// facingKings returns a king of the side to move and the enemy's that it faces, or NoSquare twice.
func (p *Position) facingKings() (own, enemy grid.Square) {
	enemies := p.kings.And(p.side(p.turn.Other()))
	for king := range p.kings.Minus(enemies).All {
		if gaze := straightGaze(); gaze.reach[king].Meets(enemies) {
			if faced := gaze.reached(king, p.occupied()).And(enemies); faced.Any() {
				return king, faced.First()
			}
		}
	}
	return grid.NoSquare, grid.NoSquare
}

func (p *Position) kingsFace() bool {
	own, _ := p.facingKings()
	return own != grid.NoSquare
}

func (p *Position) keepsFacing(a core.Action) bool {
	if a.Kind() == core.Pass || !p.kingsFace() {
		return false
	}
	var next Position
	p.movePieces(a, &next)
	return next.kingsFace()
}

func (p *Position) explainFacing(core.Action) core.Refusal {
	own, enemy := p.facingKings()
	return core.Refuse(core.KingInCheck, say.FacingStands, p.nameOn(own), own.Core(), enemy.Core()).At(enemy.Core())
}

// readPassInCheck knows the one way in which the waiting side comes to be in check: it has passed, and the game is over.
// A definition's positions are read before there are tables.
func readPassInCheck(p *Position, _ *fields) error {
	if _, waiting := p.facingKings(); p != &p.variant.start && waiting != grid.NoSquare && p.threatsAsWritten(waiting).Any() {
		p.timers[p.variant.passes] = 1
	}
	return nil
}
