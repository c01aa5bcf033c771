package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// shogiSAN is SAN as programs write it for shogi, where a plus may be a check or a promotion, and G a gold or what moves as one.
type shogiSAN struct {
	*san
	neverChecks bool         // every plus is a promotion, as cutechess has it
	shared      core.RoleSet // those whose letter a promoted piece has too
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
	if strings.HasPrefix(marks, "+") && in.Promotion == core.NoRole {
		if second := *in; s.Reread(text, &second) && len(matches(at, *in)) == 0 && len(matches(at, second)) > 0 {
			*in = second
		}
		if s.neverChecks || s.mustPromote(at, *in, len(marks)) {
			in.Promotion = core.Promoted
		}
	}
	s.preferUnpromoted(at, in)
	return nil
}

// mustPromote reports whether a move can promote, and would not give so many checks without.
func (s *shogiSAN) mustPromote(at *Moment, plain core.Intent, checks int) bool {
	promoting := plain
	promoting.Promotion = core.Promoted
	if len(matches(at, promoting)) == 0 {
		return false
	}
	next := s.game.NewPositions(1)[0]
	return !slices.ContainsFunc(matches(at, plain), func(a core.Action) bool {
		at.Play(a, next)
		return len(next.Checkers()) >= checks
	})
}

// preferUnpromoted narrows a letter that fits one piece of its own, and others that were promoted to move as it does, to that one.
func (s *shogiSAN) preferUnpromoted(at *Moment, in *core.Intent) {
	if !s.shared.Has(in.Role) {
		return
	}
	if _, only := at.Resolve(in); only {
		return
	}
	own := slices.DeleteFunc(matches(at, *in), func(a core.Action) bool { return a.Role() != in.Role })
	if len(own) == 1 {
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
