package rules_test

import (
	"errors"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func FuzzPosition(f *testing.F) {
	seen := map[string]bool{}
	for _, v := range rules.Variants() {
		if start := v.Info().StartPosition; !seen[start] {
			seen[start] = true
			f.Add(start)
		}
	}
	for _, row := range perftTable {
		f.Add(row.position)
	}
	f.Add("518")
	f.Add("4k3/8/8/3pP3/8/8/8/Q~3K3/Nn w - d6 0 1 +1+0")
	f.Fuzz(func(t *testing.T, text string) {
		for _, v := range rules.Variants() {
			g, err := v.NewGame(text)
			if err != nil {
				if !errors.Is(err, rules.ErrInvalidPosition) || !utf8.ValidString(err.Error()) {
					t.Fatalf("%s: %q", v.ID(), err)
				}
				continue
			}
			read := NewGame(t, v.ID(), g.Position(), "")
			Stands(g.Position())(t, read)
			checkListedMoves(t, g)
			for _, move := range g.LegalUCI() {
				Push(t, g, move)
				after := g.Position()
				Equal(t, "error", read.Reset(after), nil)
				Stands(after)(t, read)
				g.Undo()
			}
		}
	})
}

func FuzzMove(f *testing.F) {
	for _, text := range []string{"e4", "♘xf3+", "0-0-0", "e7e8=Q", "N@d4", "Kg3/Qb3", "Qxe6/f5", "Q>e11", "--", "bxc6 e.p.", "B1c3"} {
		f.Add(text)
	}
	var games []*rules.Game
	for _, v := range rules.Variants() {
		games = append(games, NewGame(f, v.ID(), "", ""))
	}
	for _, row := range perftTable {
		games = append(games, NewGame(f, row.variant, row.position, ""))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, g := range games {
			move, err := g.Play(text)
			if err != nil {
				if r := Rejection(t, err); r.Reason == "" || r.Message == "" || !utf8.ValidString(r.Message) {
					t.Fatalf("%s: %+v", g.Position(), *r)
				}
				continue
			}
			g.Undo()
			if !slices.Contains(UCIList(g.LegalMoves()), move.UCI) {
				t.Fatalf("%s: played as %s, which is not listed", g.Position(), move.UCI)
			}
		}
	})
}
