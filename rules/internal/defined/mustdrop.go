package defined

import (
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// mustDrop is the duty to empty one's hand, or to drop all of one kind, before a piece moves.
type mustDrop struct {
	on   bool
	kind definition.Kind
}

func newMustDrop() *mustDrop { return &mustDrop{kind: definition.AnyKind} }

func (r *mustDrop) Keys() []definition.Key {
	return []definition.Key{
		definition.One("mustDrop", definition.ReadBool, &r.on),
		definition.One("mustDropType", definition.ReadKindOrAny, &r.kind),
	}
}

func (r *mustDrop) install(v *variant) {
	v.doubt(r.doubt)
	name := v.kindWords(r.kind.Set())
	if !r.on || name == "" || !settingsOf[*drops](v).on {
		return
	}
	if r.kind != definition.AnyKind {
		v.forbidDrop(func(p *Position, a core.Action) bool {
			return a.Role().Demote() != v.role(r.kind) && r.binds(p)
		}, func(p *Position, _ core.Action) core.Refusal {
			return core.Refuse(core.DropForbidden, say.MustDropKind, p.turn, name)
		})
	}
	v.amend(r.amend, func(p *Position, a core.Action) core.Refusal {
		if isDrop(a) {
			return core.Refusal{}
		}
		return r.explain(p)
	})
	v.vouch()
	// While there is a piece to place, that is all there is to say of any move on the board.
	v.explainFirst(func(p *Position, in *core.Intent) (core.Refusal, bool) {
		refusal := r.explain(p)
		return refusal, in.Form == core.FormMove && refusal.Refused()
	})
	if !promotionTargets(v.def).Has(definition.King) {
		v.addField(field{validate: (*Position).validateKingsToPlace})
	}
	v.tell(aboutHands, func(l *lesson) { l.say("A player who holds %s must drop it, if that is possible.", one(name)) })
}

func (r *mustDrop) doubt(w *review) {
	w.needs("pieceDrops", settingsOf[*drops](w.variant).on, "mustDrop")
	w.needs("mustDrop", r.on, "mustDropType")
}

// binds reports whether the side to move holds a piece that it must drop.
func (r *mustDrop) binds(p *Position) bool {
	held := &p.hands[p.turn&1]
	if r.kind == definition.AnyKind {
		return *held != core.Hand{}
	}
	return held[p.variant.role(r.kind)] > 0
}

func (r *mustDrop) amend(p *Position, moves []core.Action) []core.Action {
	if !r.binds(p) {
		return moves
	}
	return core.Prefer(moves, isDrop)
}

// explain refuses every move but a drop, if there is one to make.
func (r *mustDrop) explain(p *Position) core.Refusal {
	switch {
	case !r.binds(p) || !slices.ContainsFunc(p.generate(nil), isDrop):
		return core.Refusal{}
	case r.kind == definition.AnyKind:
		return core.Refuse(core.WrongPhase, say.MustDrop, p.turn)
	}
	return core.Refuse(core.WrongPhase, say.MustDropKind, p.turn, p.variant.def.Pieces[r.kind].Name)
}

// validateKingsToPlace holds a position to the kings of the start, whether or not they have been placed.
func (p *Position) validateKingsToPlace() error {
	for _, c := range colors {
		if kings, want := p.owned(c, definition.King), p.variant.start.owned(c, definition.King); kings != want && want > 0 {
			return fmt.Errorf("%s has %d kings on the board and in hand, not %d", c, kings, want)
		}
	}
	return nil
}
