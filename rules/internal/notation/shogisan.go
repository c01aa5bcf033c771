package notation

import (
	"cmp"
	"strings"
	"sync/atomic"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// shogiSAN is SAN as programs write it for shogi, where a plus may be a check or a promotion.
type shogiSAN struct {
	*san
	neverChecks bool // every plus is a promotion, as cutechess has it
	spare       atomic.Pointer[trial]
}

// newGamesSAN returns SAN as it is read in a game.
func newGamesSAN(v *core.Variant) Notation { return cmp.Or(shogiSANOf(v, false), newSAN(v)) }

func newCutechess(v *core.Variant) Notation { return shogiSANOf(v, true) }

func shogiSANOf(v *core.Variant, neverChecks bool) Notation {
	if v.Template != core.ShogiTemplate {
		return nil
	}
	return &shogiSAN{san: newSAN(v).(*san), neverChecks: neverChecks}
}

// Read implements Notation.
func (s *shogiSAN) Read(text string, at *Moment, in *core.Intent) error {
	err := s.san.Read(text, at, in)
	if err == nil && in.Form == core.FormMove && in.Promotion == core.NoRole && strings.IndexByte(text, '+') >= 0 && in.Within(s.game.Size) {
		s.readPlus(text, at, in)
	}
	return err
}

// readPlus makes a promotion of a move whose plus means one.
func (s *shogiSAN) readPlus(text string, at *Moment, in *core.Intent) {
	marks := strings.TrimRight(text, "!? ")
	marks = marks[len(strings.TrimRight(marks, "+#")):]
	if !strings.HasPrefix(marks, "+") {
		return
	}
	t := s.spare.Swap(nil)
	if t == nil {
		t = &trial{next: s.game.NewPositions(1)[0], moves: make([]core.Action, 0, core.MaxMoves)}
	}
	defer s.spare.Store(t)
	if second := *in; s.Reread(text, &second) && len(t.matches(at, *in)) == 0 && len(t.matches(at, second)) > 0 {
		*in = second
	}
	if s.neverChecks || s.game.Has(in.Mover().Promote()) && t.mustPromote(at, *in, len(marks)) {
		in.Promotion = core.Promoted
	}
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
	for _, a := range t.matches(at, plain) {
		at.Play(a, t.next)
		if t.next.(core.Inspector).InCheck() && (checks == 1 || len(t.next.Checkers()) >= checks) {
			return false
		}
	}
	plain.Promotion = core.Promoted
	return len(t.matches(at, plain)) > 0
}

// Append implements Notation.
func (s *shogiSAN) Append(dst []byte, a core.Action, at *Moment, after core.Position, legal []core.Action) []byte {
	if s.neverChecks {
		after = nil
	}
	return s.san.Append(dst, a, at, after, legal)
}
