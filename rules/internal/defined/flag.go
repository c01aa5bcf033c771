package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

func (v *variant) hasFlag() bool {
	return v.board.Meets(v.def.Flag.Region[core.White].Or(v.def.Flag.Region[core.Black]))
}

// flagBearers returns a side's pieces that stand in its goal, if they are enough to win.
func (p *Position) flagBearers(c core.Color) grid.Set {
	rule := &p.variant.def.Flag
	if p.side(c).Meets(rule.Region[c]) {
		if arrived := p.find(c, rule.Kind[c].Set()).And(rule.Region[c]); arrived.Count() >= rule.Count {
			return arrived
		}
	}
	return grid.Set{}
}

// holdsGoal reports whether enough of a side's pieces would stand in its goal after any one capture.
func (p *Position) holdsGoal(c core.Color) bool {
	arrived := p.flagBearers(c)
	return arrived.Any() && (arrived.Count() > max(p.variant.def.Flag.Count, 1) || !p.threatened(arrived).Any())
}

func (p *Position) flagEnding() core.Ending {
	rule, mover, waiting := &p.variant.def.Flag, p.turn, p.turn.Other()
	arrived := p.flagBearers(waiting).Any()
	switch {
	case rule.Safe && !rule.Move:
		return core.WinFor(p.holdsGoal(core.White), p.holdsGoal(core.Black), core.GoalReached)
	case rule.Move && p.flagBearers(mover).Any():
		// The opponent has had its reply. In a race of kings Black's evens the score, since White moved first.
		if mover == core.White && arrived && rule.Kind[mover] == definition.King {
			return core.Drawn(core.GoalReached)
		}
		return core.Win(mover, core.GoalReached)
	case !arrived, rule.Move && p.mayAnswerFlag():
		return core.Ending{}
	}
	return core.Win(waiting, core.GoalReached)
}

// mayAnswerFlag reports whether the side to move gets its one reply to its opponent's arrival.
func (p *Position) mayAnswerFlag() bool {
	switch rule := &p.variant.def.Flag; {
	case rule.Safe:
		return !p.holdsGoal(p.turn.Other())
	case rule.Kind[p.turn] != definition.King:
		return true
	default:
		// A race of kings is over at once, unless Black's can arrive too.
		return p.turn == core.Black && !p.kingChecked() && p.canMove(p.kings, rule.Region[p.turn])
	}
}
