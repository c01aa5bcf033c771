package defined

import (
	"errors"
	"fmt"
	"math"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// twoBoards makes the game one board of a pair. What is captured here is for the other, and what is captured there arrives in the hands.
func twoBoards() rule {
	return whenSet("twoBoards", true, func(v *variant) {
		captures := settingsOf[*capturesToHand](v)
		v.TwoBoards, v.HasHands, v.marksPromoted = true, true, !captures.loop
		v.tell(aboutHands, func(l *lesson) {
			l.say("This is one board of two, and the pieces that a partner captures on the other arrive in hand.")
			l.sayIf(!captures.on && !captures.loop, "A captured piece goes to the partner's hand, and loses any promotion.")
			l.sayIf(!captures.on && captures.loop, "A captured piece goes to the partner's hand as the piece that it has become.")
		})
		if !settingsOf[*drops](v).on {
			v.mayWin(always)
			return
		}
		otherwise := v.whenStuck
		v.endWhenStuck(func(p *Position) core.Ending {
			if !p.checked().Any() || p.mayBeRescued() {
				return core.Ending{}
			}
			return otherwise(p)
		}, always)
		v.tell(aboutStalemate, func(l *lesson) {
			l.say("A side that has no move waits for a piece. It is checkmated only if no piece that it might receive could parry the check.")
		})
	})
}

// mayBeRescued reports whether one more piece in hand would give the side to move a move.
func (p *Position) mayBeRescued() bool {
	supplied := new(Position)
	for _, role := range p.variant.Order {
		*supplied = *p
		if supplied.Receive(role.Of(p.turn)) == nil && len(supplied.generate(nil)) > 0 {
			return true
		}
	}
	return false
}

// receivable returns the roles that a new game takes from the other board. It needs no tables.
func (v *variant) receivable() (roles []core.Role) {
	if !v.TwoBoards {
		return nil
	}
	for _, role := range v.Order {
		if supplied := v.start; supplied.Receive(role.Of(core.White)) == nil {
			roles = append(roles, role)
		}
	}
	return roles
}

// ToPartner implements core.Partnered.
func (p *Position) ToPartner(a core.Action) core.Piece {
	captures, victim := settingsOf[*capturesToHand](p.variant), p.victim(a)
	if captures.on || victim == grid.NoSquare {
		return core.NoPiece
	}
	// Partners have opposite colors, so the piece keeps its own.
	return captures.heldAs(p, victim).Of(p.turn.Other())
}

// Receive implements core.Partnered.
func (p *Position) Receive(piece core.Piece) error {
	v, role := p.variant, piece.Role()
	switch {
	case role.IsPromoted():
		return errors.New("a piece in hand is never promoted")
	case role == v.role(definition.King):
		return fmt.Errorf("a %s is never captured", v.RoleName(role))
	case p.hands[piece.Color()][role] == math.MaxUint8:
		return fmt.Errorf("a hand holds at most %d of a piece", math.MaxUint8)
	}
	p.hands[piece.Color()][role]++
	return p.validateFields()
}
