package rules_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestANotationThatTheGameLacksIsRefused(t *testing.T) {
	g := NewGame(t, "xiangqi", "", "")
	Equal(t, "an untidy name", g.SetNotation(" WXF "), nil)
	if err := g.SetNotation("usi"); !errors.Is(err, rules.ErrUnknownNotation) || !strings.HasSuffix(err.Error(), "which has ucci, wxf and chinese") {
		t.Errorf("error = %v", err)
	}
	Equal(t, "the notation", g.Notation(), "wxf")
}

func TestARefusalsDataKeepsTheUsualNames(t *testing.T) {
	g := NewGame(t, "shogi", "", "")
	Equal(t, "error", g.SetNotation("usi"), nil)
	r, _ := errors.AsType[*rules.Rejection](g.Push("2h2d"))
	Equal(t, "names", []string{r.Message, r.Wording.Args["square"], r.Args["square"], r.Squares[0]}, []string{"The pawn on 2g is in the way.", "2g", "h3", "h3"})
	for place, want := range map[string]string{"c3": "7g", "c": "7", "3": "g", "z9": "z9", "": ""} {
		Equal(t, place, g.NamePlace(place), want)
	}
}

func TestResumeUnderANotationLosesNothing(t *testing.T) {
	const checks = "checkCounting = true\nstartFen = 4k4/9/9/9/9/9/9/9/4K4[] w - - 3+3 0 1"
	for _, row := range []struct{ name, parent, keys, notation, position, moves string }{
		{"the plies after a handicap, while a clock runs", "shoshogi", "", "usi", "4k4/9/9/9/9/9/9/9/L3K4 w - 1", "5a5b 9i9h"},
		{"the checks given after a handicap", "shogi", checks, "usi", "9/4k4/8p/9/9/9/9/9/4K3R w - 1", "5b5c 1i1c"},
		{"the square of a recapture", "shogi", "capturesToHand = false", "japanese", "", "7g7f 3c3d 8h2b+"},
	} {
		t.Run(row.name, func(t *testing.T) {
			g := GameOf(t, ChildOf(t, row.parent, row.keys), row.position, row.moves)
			Equal(t, "error", g.SetNotation(row.notation), nil)
			position, moves := g.Resume()
			resumed := g.Clone()
			Equal(t, "error", resumed.Reset(position), nil)
			Push(t, resumed, moves...)
			Equal(t, "positions", []string{resumed.Position(), resumed.SFEN()}, []string{g.Position(), g.SFEN()})
			Equal(t, "moves", resumed.LegalMoves(), g.LegalMoves())
		})
	}
}

func TestResumeDoesNotLookBackThroughANullMove(t *testing.T) {
	for _, position := range []string{"", "4k4/9/9/9/9/9/9/9/L3K4 w - 1"} {
		g := GameOf(t, ChildOf(t, "shogi", "nMoveRule = 50"), position, "")
		Push(t, g, g.LegalUCI()[0])
		Equal(t, "errors", []error{g.SetNotation("japanese"), g.PushNull()}, []error{nil, nil})
		position, moves := g.Resume()
		resumed := g.Clone()
		Equal(t, "error", resumed.Reset(position), nil)
		Push(t, resumed, moves...)
		Equal(t, "position", resumed.Position(), g.Position())
	}
}
