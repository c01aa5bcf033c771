package ruletest

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

// All makes the checks in order, on the same game.
func All(checks ...Check) Check {
	return func(t *testing.T, g *rules.Game) {
		for _, c := range checks {
			c(t, g)
		}
	}
}

// Plays checks how a move is read and written, then what holds after it, and takes it back.
func Plays(text, uci, san string, then ...Check) Check {
	return func(t *testing.T, g *rules.Game) {
		move, err := g.Play(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		Equal(t, text, move.UCI+" "+move.SAN, uci+" "+san)
		All(then...)(t, g)
		g.Undo()
	}
}

// WasKind checks the kind of the last move.
func WasKind(kind rules.MoveKind) Check {
	return func(t *testing.T, g *rules.Game) {
		move, _ := g.LastMove()
		Equal(t, "kind", move.Kind, kind)
	}
}

// Refuses checks why a move is refused, and the squares to blame.
func Refuses(text string, reason rules.Reason, squares ...string) Check {
	return func(t *testing.T, g *rules.Game) {
		r := Rejection(t, g.Push(text))
		Equal(t, text+" ("+r.Message+") reason", r.Reason, reason)
		Equal(t, text+" squares", r.Squares, squares)
	}
}

// Says checks that a move's refusal has some words.
func Says(text, words string) Check {
	return func(t *testing.T, g *rules.Game) {
		if r := Rejection(t, g.Push(text)); !strings.Contains(r.Message, words) {
			t.Errorf("%s is refused with %q, want %q", text, r.Message, words)
		}
	}
}

// Offers checks the candidates of a move's refusal.
func Offers(text string, candidates ...string) Check {
	return func(t *testing.T, g *rules.Game) {
		Equal(t, text+" candidates", Rejection(t, g.Push(text)).Candidates, candidates)
	}
}

// MovesFrom checks all the moves from a square, in UCI.
func MovesFrom(square, want string) Check {
	return func(t *testing.T, g *rules.Game) {
		moves, err := g.LegalMovesFrom(square)
		Equal(t, "error", err, nil)
		Equal(t, "moves from "+square, strings.Join(UCIList(moves), " "), want)
		uci, _ := g.LegalUCIFrom(square)
		Equal(t, "UCI from "+square, strings.Join(uci, " "), want)
	}
}

// Stands checks the position's text, and what reading it mended.
func Stands(position string, warnings ...rules.WarningCode) Check {
	return func(t *testing.T, g *rules.Game) {
		Equal(t, "position", g.Position(), position)
		var codes []rules.WarningCode
		for _, warning := range g.Warnings() {
			codes = append(codes, warning.Code)
		}
		Equal(t, "warnings", codes, warnings)
	}
}

// Ends checks the result, and that only a game without one has moves.
func Ends(outcome rules.Outcome, termination rules.Termination) Check {
	return func(t *testing.T, g *rules.Game) {
		status := g.Status()
		Equal(t, "outcome", status.Outcome, outcome)
		Equal(t, "termination", status.Termination, termination)
		Equal(t, "has moves", len(g.LegalMoves()) > 0, outcome == rules.Ongoing)
	}
}

// The commonest results.
var (
	GoesOn = Ends(rules.Ongoing, "")
	IsDead = Ends(rules.Draw, rules.InsufficientMaterial)
)

// Claims checks the draws that may be claimed.
func Claims(draws ...rules.Termination) Check {
	return func(t *testing.T, g *rules.Game) { Equal(t, "claimable draws", g.Status().ClaimableDraws, draws) }
}

// CheckedFrom checks the squares that give check.
func CheckedFrom(squares ...string) Check {
	return func(t *testing.T, g *rules.Game) {
		Equal(t, "checkers", g.Status().Checkers, squares)
		Equal(t, "check", g.Status().Check, len(squares) > 0)
	}
}

// Occurred checks how often the position has stood.
func Occurred(times int) Check {
	return func(t *testing.T, g *rules.Game) { Equal(t, "repetitions", g.Status().Repetitions, times) }
}

// Resumes checks what a client must keep of the history.
func Resumes(position string, moves ...string) Check {
	return func(t *testing.T, g *rules.Game) {
		gotPosition, gotMoves := g.Resume()
		Equal(t, "resume position", gotPosition, position)
		Equal(t, "resume moves", gotMoves, moves)
	}
}

// EndsBy checks the result of an event.
func EndsBy(event rules.Event, color rules.Color, outcome rules.Outcome, termination rules.Termination) Check {
	return func(t *testing.T, g *rules.Game) {
		Equal(t, "error", g.End(event, color), nil)
		Ends(outcome, termination)(t, g)
	}
}

// WhiteCanWin lets Black's flag fall.
func WhiteCanWin(can bool) Check {
	if can {
		return EndsBy(rules.EventTimeout, rules.Black, rules.WhiteWins, rules.Timeout)
	}
	return EndsBy(rules.EventTimeout, rules.Black, rules.Draw, rules.Timeout)
}

// RefusesEvent checks why an event of White's is refused.
func RefusesEvent(event rules.Event, reason rules.Reason) Check {
	return func(t *testing.T, g *rules.Game) {
		Equal(t, "reason", Rejection(t, g.End(event, rules.White)).Reason, reason)
	}
}
