package rules_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

// A rule is a position, the moves played from it, and what must then hold.
type rule struct {
	name, position, history string
	holds                   check
}

type check func(t *testing.T, g *rules.Game)

func testRules(t *testing.T, variant string, table []rule) {
	t.Helper()
	for _, row := range table {
		t.Run(row.name, func(t *testing.T) { row.holds(t, newGame(t, variant, row.position, row.history)) })
	}
}

// A fault is a position that is refused, and words from the cause.
type fault struct{ name, position, cause string }

func testFaults(t *testing.T, variant string, table []fault) {
	t.Helper()
	for _, row := range table {
		t.Run(row.name, func(t *testing.T) {
			_, err := lookup(t, variant).NewGame(row.position)
			if !errors.Is(err, rules.ErrInvalidPosition) || !strings.Contains(err.Error(), row.cause) {
				t.Errorf("error = %v, want an invalid position that says %q", err, row.cause)
			}
		})
	}
}

func lookup(t testing.TB, name string) *rules.Variant {
	t.Helper()
	variant, err := rules.Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	return variant
}

func newGame(t testing.TB, variant, position, history string) *rules.Game {
	t.Helper()
	g, err := lookup(t, variant).NewGame(position)
	if err != nil {
		t.Fatalf("%s: %v", position, err)
	}
	push(t, g, strings.Fields(history)...)
	return g
}

func push(t testing.TB, g *rules.Game, moves ...string) {
	t.Helper()
	for _, move := range moves {
		if err := g.Push(move); err != nil {
			t.Fatalf("%s in %s: %v", move, g.Position(), err)
		}
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func rejection(t testing.TB, err error) *rules.Rejection {
	t.Helper()
	var r *rules.Rejection
	if !errors.As(err, &r) {
		t.Fatalf("error = %v, want a rejection", err)
	}
	checkSentence(t, r)
	return r
}

func uciList(moves []rules.Move) []string {
	var list []string
	for _, move := range moves {
		list = append(list, move.UCI)
	}
	return list
}

func all(checks ...check) check {
	return func(t *testing.T, g *rules.Game) {
		for _, c := range checks {
			c(t, g)
		}
	}
}

// plays checks how a move is read and written, then what holds after it, and takes it back.
func plays(text, uci, san string, then ...check) check {
	return func(t *testing.T, g *rules.Game) {
		move, err := g.Play(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		equal(t, text, move.UCI+" "+move.SAN, uci+" "+san)
		all(then...)(t, g)
		g.Undo()
	}
}

func wasKind(kind rules.MoveKind) check {
	return func(t *testing.T, g *rules.Game) {
		move, _ := g.LastMove()
		equal(t, "kind", move.Kind, kind)
	}
}

func refuses(text string, reason rules.Reason, squares ...string) check {
	return func(t *testing.T, g *rules.Game) {
		r := rejection(t, g.Push(text))
		equal(t, text+" ("+r.Message+") reason", r.Reason, reason)
		equal(t, text+" squares", r.Squares, squares)
	}
}

func says(text, words string) check {
	return func(t *testing.T, g *rules.Game) {
		if r := rejection(t, g.Push(text)); !strings.Contains(r.Message, words) {
			t.Errorf("%s is refused with %q, want %q", text, r.Message, words)
		}
	}
}

func offers(text string, candidates ...string) check {
	return func(t *testing.T, g *rules.Game) {
		equal(t, text+" candidates", rejection(t, g.Push(text)).Candidates, candidates)
	}
}

func movesFrom(square, want string) check {
	return func(t *testing.T, g *rules.Game) {
		moves, err := g.LegalMovesFrom(square)
		equal(t, "error", err, nil)
		equal(t, "moves from "+square, strings.Join(uciList(moves), " "), want)
		uci, _ := g.LegalUCIFrom(square)
		equal(t, "UCI from "+square, strings.Join(uci, " "), want)
	}
}

func stands(position string, warnings ...rules.WarningCode) check {
	return func(t *testing.T, g *rules.Game) {
		equal(t, "position", g.Position(), position)
		var codes []rules.WarningCode
		for _, warning := range g.Warnings() {
			codes = append(codes, warning.Code)
		}
		equal(t, "warnings", codes, warnings)
	}
}

func ends(outcome rules.Outcome, termination rules.Termination) check {
	return func(t *testing.T, g *rules.Game) {
		status := g.Status()
		equal(t, "outcome", status.Outcome, outcome)
		equal(t, "termination", status.Termination, termination)
		equal(t, "has moves", len(g.LegalMoves()) > 0, outcome == rules.Ongoing)
	}
}

var (
	goesOn = ends(rules.Ongoing, "")
	isDead = ends(rules.Draw, rules.InsufficientMaterial)
)

func claims(draws ...rules.Termination) check {
	return func(t *testing.T, g *rules.Game) { equal(t, "claimable draws", g.Status().ClaimableDraws, draws) }
}

func checkedFrom(squares ...string) check {
	return func(t *testing.T, g *rules.Game) {
		equal(t, "checkers", g.Status().Checkers, squares)
		equal(t, "check", g.Status().Check, len(squares) > 0)
	}
}

func occurred(times int) check {
	return func(t *testing.T, g *rules.Game) { equal(t, "repetitions", g.Status().Repetitions, times) }
}

func resumes(position string, moves ...string) check {
	return func(t *testing.T, g *rules.Game) {
		gotPosition, gotMoves := g.Resume()
		equal(t, "resume position", gotPosition, position)
		equal(t, "resume moves", gotMoves, moves)
	}
}

func endsBy(event rules.Event, color rules.Color, outcome rules.Outcome, termination rules.Termination) check {
	return func(t *testing.T, g *rules.Game) {
		equal(t, "error", g.End(event, color), nil)
		ends(outcome, termination)(t, g)
	}
}

// whiteCanWin lets Black's flag fall.
func whiteCanWin(can bool) check {
	if can {
		return endsBy(rules.EventTimeout, rules.Black, rules.WhiteWins, rules.Timeout)
	}
	return endsBy(rules.EventTimeout, rules.Black, rules.Draw, rules.Timeout)
}

func refusesEvent(event rules.Event, reason rules.Reason) check {
	return func(t *testing.T, g *rules.Game) {
		equal(t, "reason", rejection(t, g.End(event, rules.White)).Reason, reason)
	}
}
