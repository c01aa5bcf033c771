package defined

import (
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// validateFields refuses a position on which a rule makes no sense. One that merely no game could reach is fine.
func (p *Position) validateFields() error {
	for _, f := range p.variant.fields {
		if f.validate == nil {
			continue
		}
		if err := f.validate(p); err != nil {
			return err
		}
	}
	return nil
}

// validateTurn refuses a position in which a king could be captured.
func (p *Position) validateTurn(threats func(king grid.Square) grid.Set) error {
	v, waiting := p.variant, p.turn.Other()
	if v.excusesCheck != nil && p.Passes() > 0 {
		return nil
	}
	for king := range p.kings.And(p.side(waiting)).All {
		if attackers := threats(king); attackers.Any() {
			return fmt.Errorf("%s is to move, but %s is in check from the %s", p.turn, waiting, v.Describe(p, attackers.First().Core()))
		}
	}
	return nil
}

// threatsAsWritten is threats to a king of the waiting side, found without the tables.
func (p *Position) threatsAsWritten(king grid.Square) grid.Set {
	attackers := p.facing(king, p.turn, p.occupied())
	for from := range p.side(p.turn).All {
		if !p.explainWay(from, king).Refused() {
			attackers = attackers.With(from)
		}
	}
	return attackers
}

// hasSpareKings reports whether a side has a king in hand, or several.
func (p *Position) hasSpareKings() bool {
	return slices.ContainsFunc(colors[:], func(c core.Color) bool {
		return p.owned(c, definition.King) > min(p.count(c, definition.King), 1)
	})
}

// validateKings holds a position to the kings of the start, unless the game can change their number.
func (p *Position) validateKings() error {
	v := p.variant
	if v.kingsVary {
		return nil
	}
	for _, c := range colors {
		switch kings, want := p.count(c, definition.King), v.start.count(c, definition.King); {
		case p.owned(c, definition.King) > kings:
			return fmt.Errorf("a hand holds a king, which is never held in %s", v.ID)
		case kings < want && v.Template == core.ShogiTemplate && p.count(c.Other(), definition.King) > 0:
			// In a mating problem the attacker has none.
		case kings < want:
			return fmt.Errorf("%s has no king", c)
		case kings > 1:
			return fmt.Errorf("%s has %d kings, not one", c, kings)
		}
	}
	return nil
}
