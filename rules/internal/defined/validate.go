package defined

import (
	"fmt"
	"math"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// validate refuses a board on which the rules make no sense. One that merely no game could reach is fine.
func (p *Position) validate(threats func(king grid.Square) grid.Set) error {
	v, waiting := p.variant, p.turn.Other()
	// One hand could come to hold them all.
	if v.def.Drops.CapturesToHand && p.owned(core.White, definition.AnyKind)+p.owned(core.Black, definition.AnyKind) > math.MaxUint8 {
		return fmt.Errorf("the board and hands hold more than %d pieces", math.MaxUint8)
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
	var attackers grid.Set
	for from := range p.side(p.turn).All {
		inLine := from.File() == king.File() || from.Rank() == king.Rank()
		faces := p.variant.def.FlyingGeneral && p.kings.Has(from) && inLine && !grid.Between(from, king).Meets(p.occupied())
		if faces || !p.explainWay(from, king).Refused() {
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
		case kings < want:
			return fmt.Errorf("%s has no king", c)
		case kings > 1:
			return fmt.Errorf("%s has %d kings, not one", c, kings)
		}
	}
	return nil
}
