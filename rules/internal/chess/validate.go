package chess

import (
	"cmp"
	"fmt"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// validate refuses a board on which the rules make no sense. One that merely no game could reach is fine.
func (p *Position) validate() error {
	v, waiting := p.variant, p.turn.Other()
	if marked := p.promoted; marked != 0 && !v.demotes {
		return fmt.Errorf("the %s is marked ~ as promoted, which %s does not record", v.Describe(p, marked.First()), v.ID)
	}
	if marked := p.promoted & (p.roles[core.Pawn] | p.roles[core.King]); marked != 0 {
		return fmt.Errorf("the %s is marked ~ as promoted, which it cannot be", v.Describe(p, marked.First()))
	}
	if v.hand != 0 {
		if err := p.validateHands(); err != nil {
			return err
		}
	}
	// A pawn may stand on its first rank only in a game that gives it a double step from there.
	placeable := p.side(core.White)&v.doubleSteps[core.White] | p.side(core.Black)&v.doubleSteps[core.Black]
	if stranded := p.roles[core.Pawn] & v.endRanks() &^ placeable; stranded != 0 {
		return fmt.Errorf("a pawn stands on %s, on the first or last rank", stranded.First())
	}
	if err := v.validate(p); err != nil {
		return err
	}
	if checkers := p.checkers(waiting); checkers != 0 {
		return fmt.Errorf("%s is to move, but %s is in check from %s", p.turn, waiting, say.InWords("attackers", p.name(checkers)))
	}
	return nil
}

func oneKingEach(p *Position) error {
	return cmp.Or(p.expectKings(core.White, 1), p.expectKings(core.Black, 1))
}

func (p *Position) expectKings(c core.Color, want int) error {
	switch kings := p.pieces(c, core.King).Count(); {
	case kings == want:
		return nil
	case kings == 0:
		return fmt.Errorf("%s has no king", c)
	case want == 0:
		return fmt.Errorf("%s has a king, but has none in %s", c, p.variant.ID)
	default:
		return fmt.Errorf("%s has %d kings, not one", c, kings)
	}
}
