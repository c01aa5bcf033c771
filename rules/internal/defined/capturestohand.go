package defined

import (
	"fmt"
	"math"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// capturesToHand gives a captured piece to its captor.
type capturesToHand struct{ on, loop bool }

func (r *capturesToHand) Keys() []definition.Key {
	return []definition.Key{
		definition.One("capturesToHand", definition.ReadBool, &r.on),
		definition.One("dropLoop", definition.ReadBool, &r.loop),
	}
}

func (r *capturesToHand) install(v *variant) {
	v.doubt(r.doubt)
	if !r.on {
		return
	}
	v.HasHands, v.marksPromoted = true, !r.loop
	v.changesSides = true
	v.afterMove(r.take)
	v.vouch()
	v.addField(field{validate: func(p *Position) error {
		// One hand could come to hold them all.
		if p.owned(core.White, definition.AnyKind)+p.owned(core.Black, definition.AnyKind) > math.MaxUint8 {
			return fmt.Errorf("the board and hands hold more than %d pieces", math.MaxUint8)
		}
		return nil
	}})
	v.tell(aboutHands, func(l *lesson) {
		l.sayIf(!r.loop, "A captured piece goes to the captor's hand, and loses any promotion.")
		l.sayIf(r.loop, "A captured piece goes to the captor's hand as the piece that it has become.")
	})
}

func (r *capturesToHand) doubt(w *review) {
	w.needs("capturesToHand", r.on || w.TwoBoards, "dropLoop")
	w.needs("pieceDrops", settingsOf[*drops](w.variant).on || w.HasGates, "capturesToHand")
}

func (r *capturesToHand) take(p *Position, a core.Action, next *Position) change {
	victim := p.victim(a)
	if victim == grid.NoSquare {
		return 0
	}
	if role := r.heldAs(p, victim); role != core.NoRole {
		next.hands[p.turn&1][role]++
	}
	return materialChange
}

// heldAs returns what a captured piece is once it is in a hand.
func (r *capturesToHand) heldAs(p *Position, victim grid.Square) core.Role {
	switch v := p.variant; {
	case r.loop:
		return p.pieceOn(victim).role
	case p.promoted.Has(victim):
		return v.role(v.def.Promotion.MainPawn[p.turn.Other()])
	}
	return p.at(victim).Role().Demote()
}
