package blockade

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// CannotWin is CannotMate for a game with further aims. Those only end a game sooner, so each man's reach still holds.
func (pr *Prover) CannotWin(p *chess.Position, winner core.Color, aims *chess.Aims) bool {
	if !pr.CannotMate(p, winner) {
		return false
	}
	attacker, defender := &pr.armies[winner], &pr.armies[winner.Other()]
	switch {
	case attacker.king.reach&aims.Goal != 0:
		return false
	case aims.Checks:
		return pr.mate.checks&defender.king.reach == 0
	case aims.Drops:
		// With nothing to drop, now or later, the game is chess.
		return !attacker.mayLoseAMan() && !defender.mayLoseAMan() && p.Details().Hands == [2]core.Hand{}
	}
	return true
}

func (a *army) mayLoseAMan() bool {
	return slices.ContainsFunc(a.men, func(m man) bool { return m.takable })
}
