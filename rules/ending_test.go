package rules_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

const shuffle = "Nf3 Nf6 Ng1 Ng8 "

func TestEndings(t *testing.T) {
	RunRules(t, "standard", []Rule{
		{"checkmate", "", "f3 e5 g4 Qh4", All(Ends(rules.BlackWins, rules.Checkmate), CheckedFrom("h4"))},
		{"stalemate", "7k/5Q2/6K1/8/8/8/8/8 b - -", "", Ends(rules.Draw, rules.Stalemate)},
		{"stalemate comes before insufficient material", "7k/5K2/6B1/8/8/8/8/8 b - -", "", Ends(rules.Draw, rules.Stalemate)},
		{"bare kings", "4k3/8/8/8/8/8/8/4K3 w - -", "", All(IsDead, Refuses("Ke2", rules.ReasonGameOver))},
		{"a lone knight", "4k3/8/8/8/8/8/8/4KN2 w - -", "", IsDead},
		{"two knights play on", "4k3/8/8/8/8/8/8/3NKN2 w - -", "", GoesOn},
		{"bishops on one color", "2b1k3/8/8/8/8/8/8/3BKB2 w - -", "", IsDead},
		{"bishops on both colors play on", "3bk3/8/8/8/8/8/8/4KB2 w - -", "", GoesOn},
		{"fifty moves may be claimed", "4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "", All(Claims(), Plays("Ra2", "a1a2", "Ra2", GoesOn, Claims(rules.FiftyMoves)))},
		{"seventy-five moves draw", "4k3/8/8/8/8/8/8/R3K3 w - - 149 80", "Ra2", All(Ends(rules.Draw, rules.SeventyFiveMoves), Claims())},
		{"mate on the seventy-fifth move stands", "4k3/8/4K3/8/8/8/8/R7 w - - 149 80", "Ra8", Ends(rules.WhiteWins, rules.Checkmate)},
		{"three repetitions may be claimed", "", shuffle + shuffle, All(GoesOn, Occurred(3), Claims(rules.ThreefoldRepetition))},
		{"repetition is listed before fifty moves", strings.Replace(start, "0 1", "92 60", 1), shuffle + shuffle, Claims(rules.ThreefoldRepetition, rules.FiftyMoves)},
		{"five repetitions draw", "", strings.Repeat(shuffle, 4), All(Ends(rules.Draw, rules.FivefoldRepetition), Refuses("e4", rules.ReasonGameOver))},
		{"a lost right makes a new position", castles, "Ra2 Ra7 Ra1 Ra8", Occurred(1)},
		{"a legal en passant capture makes a new position", "", "e4 a6 e5 d5 " + shuffle, Occurred(1)},
		{"an illegal one does not", "8/2p5/8/KP5r/8/8/8/4k3 b - -", "c5 Ka4 Ke2 Ka5 Ke1", Occurred(2)},
	})
}

func TestEvents(t *testing.T) {
	RunRules(t, "standard", []Rule{
		{"resignation loses", "", "", All(EndsBy(rules.EventResignation, rules.White, rules.BlackWins, rules.Resignation), Refuses("e4", rules.ReasonGameOver))},
		{"resigning to a bare king draws", "4k3/8/8/8/8/8/8/R3K3 w - -", "", EndsBy(rules.EventResignation, rules.White, rules.Draw, rules.Resignation)},
		{"a knight cannot win against queens", "q3k3/8/8/8/8/8/8/4KN2 w - -", "", WhiteCanWin(false)},
		{"a knight can win against a rook", "r3k3/8/8/8/8/8/8/4KN2 w - -", "", WhiteCanWin(true)},
		{"a bishop cannot win against a rook", "r3k3/8/8/8/8/8/8/4KB2 w - -", "", WhiteCanWin(false)},
		{"a bishop can win against a pawn", "4k3/p7/8/8/8/8/8/4KB2 w - -", "", WhiteCanWin(true)},
		{"agreement draws", "", "", EndsBy(rules.EventAgreement, "", rules.Draw, rules.Agreement)},
		{"a claim that holds", "", shuffle + shuffle, EndsBy(rules.EventDrawClaim, "", rules.Draw, rules.ThreefoldRepetition)},
		{"a claim that does not", "", shuffle, All(RefusesEvent(rules.EventDrawClaim, rules.ReasonNoClaim), GoesOn)},
		{"the board has already decided", "", "f3 e5 g4 Qh4", RefusesEvent(rules.EventTimeout, rules.ReasonGameOver)},
	})
	for _, event := range []rules.Event{"", "surrender", rules.EventResignation, rules.EventTimeout, rules.EventFullTime} {
		if err := NewGame(t, "standard", "", "").End(event, ""); !errors.Is(err, rules.ErrInvalidEvent) {
			t.Errorf("%q with no color: %v, want an invalid event", event, err)
		}
	}
}

func TestPlayingOnPastAnAutomaticDraw(t *testing.T) {
	g := NewGame(t, "standard", "", strings.Repeat(shuffle, 4))
	g.SetPlayOn(true)
	Equal(t, "termination", g.Status().Termination, rules.FivefoldRepetition)
	Equal(t, "moves", len(g.LegalMoves()), 20)
	Push(t, g, "f3")
	GoesOn(t, g)
	Push(t, g, "e5", "g4", "Qh4")
	Refuses("a3", rules.ReasonGameOver)(t, g)
}

func TestAForfeitsSearchStopsWhenItsCallerLeaves(t *testing.T) {
	g := NewGame(t, "standard", "", "")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := g.EndContext(ctx, rules.EventTimeout, rules.White); !errors.Is(err, context.Canceled) || g.Status().Outcome != rules.Ongoing {
		t.Errorf("got %v and %+v, want the context's error and a game that goes on", err, g.Status())
	}
}

func TestAStoredGamePassesADrawByMaterialAndALiveOneStops(t *testing.T) {
	g := NewGame(t, "capablanca", "k9/10/10/10/10/10/1r8/KN8 w - - 0 1", "")
	Push(t, g, "Kxb2", "Kb8")
	Ends(rules.Draw, rules.InsufficientMaterial)(t, g)
	Equal(t, "late", g.Status().Late, true)
	if _, err := g.Submit(rules.White, "Nc3"); err == nil {
		t.Error("a new move is accepted")
	}
}
