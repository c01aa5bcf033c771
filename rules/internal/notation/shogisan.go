package notation

import (
	"cmp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// shogiSAN is SAN as programs write it for shogi, where a plus may be a check or a promotion, and G a gold or what moves as one.
type shogiSAN struct {
	*san
	neverChecks bool         // every plus is a promotion, as cutechess has it
	shared      core.RoleSet // those whose letter a promoted piece has too
	spare       atomic.Pointer[trial]
}

// newGamesSAN returns SAN as it is read in a game.
func newGamesSAN(v *core.Variant) Notation { return cmp.Or(shogiSANOf(v, false), newSAN(v)) }

func newCutechess(v *core.Variant) Notation { return shogiSANOf(v, true) }

func shogiSANOf(v *core.Variant, neverChecks bool) Notation {
	if v.Template != core.ShogiTemplate {
		return nil
	}
	s := &shogiSAN{san: newSAN(v).(*san), neverChecks: neverChecks}
	for _, role := range v.OrderedRoles() {
		if role.IsPromoted() {
			s.shared |= core.Roles(v.MovesAs(role))
		}
	}
	return s
}

// Read implements Notation.
func (s *shogiSAN) Read(text string, at *Moment, in *core.Intent) error {
	if err := s.san.Read(text, at, in); err != nil || in.Form != core.FormMove || !in.Within(s.game.Size) {
		return err
	}
	marks := strings.TrimRight(text, "!? ")
	marks = marks[len(strings.TrimRight(marks, "+#")):]
	plus := strings.HasPrefix(marks, "+") && in.Promotion == core.NoRole
	if !plus && !s.shared.Has(in.Role) {
		return nil
	}
	t := s.spare.Swap(nil)
	if t == nil {
		t = &trial{next: s.game.NewPositions(1)[0], moves: make([]core.Action, 0, core.MaxMoves)}
	}
	defer s.spare.Store(t)
	if plus {
		if second := *in; s.Reread(text, &second) && len(t.matches(at, *in)) == 0 && len(t.matches(at, second)) > 0 {
			*in = second
		}
		if s.neverChecks || t.mustPromote(at, *in, len(marks)) {
			in.Promotion = core.Promoted
		}
	}
	if s.shared.Has(in.Role) {
		t.preferUnpromoted(at, in)
	}
	return nil
}

// trial is room in which to try a move, so that reading one allocates nothing.
type trial struct {
	intent core.Intent
	moves  []core.Action
	next   core.Position
}

// matches returns the legal moves that an intent fits. They last until the next call.
func (t *trial) matches(at *Moment, in core.Intent) []core.Action {
	t.intent = in
	if a, ok := at.Resolve(&t.intent); ok {
		return append(t.moves, a)
	}
	return at.Matches(&t.intent, t.moves)
}

// mustPromote reports whether a move can promote, and would not give so many checks without.
func (t *trial) mustPromote(at *Moment, plain core.Intent, checks int) bool {
	moves := t.matches(at, plain)
	for _, a := range moves {
		at.Play(a, t.next)
		if at.Facts(a, moves, t.next).Mark != core.NoMark && (checks == 1 || len(t.next.Checkers()) >= checks) {
			return false
		}
	}
	plain.Promotion = core.Promoted
	return len(t.matches(at, plain)) > 0
}

// preferUnpromoted narrows a letter that fits one piece of its own, and others that were promoted to move as it does, to that one.
func (t *trial) preferUnpromoted(at *Moment, in *core.Intent) {
	own := slices.DeleteFunc(t.matches(at, *in), func(a core.Action) bool { return a.Role() != in.Role })
	if len(own) == 1 && own[0].Kind() == core.Normal {
		in.File, in.Rank = int8(own[0].From().File()), int8(own[0].From().Rank())
	}
}

// Append implements Notation.
func (s *shogiSAN) Append(dst []byte, a core.Action, at *Moment, after core.Position, legal []core.Action) []byte {
	if s.neverChecks {
		after = nil
	}
	return s.san.Append(dst, a, at, after, legal)
}
