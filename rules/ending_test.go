package rules_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

const shuffle = "Nf3 Nf6 Ng1 Ng8 "

func TestEndings(t *testing.T) {
	testRules(t, "standard", []rule{
		{"checkmate", "", "f3 e5 g4 Qh4", all(ends(rules.BlackWins, rules.Checkmate), checkedFrom("h4"))},
		{"stalemate", "7k/5Q2/6K1/8/8/8/8/8 b - -", "", ends(rules.Draw, rules.Stalemate)},
		{"stalemate comes before insufficient material", "7k/5K2/6B1/8/8/8/8/8 b - -", "", ends(rules.Draw, rules.Stalemate)},
		{"bare kings", "4k3/8/8/8/8/8/8/4K3 w - -", "", all(isDead, refuses("Ke2", rules.ReasonGameOver))},
		{"a lone knight", "4k3/8/8/8/8/8/8/4KN2 w - -", "", isDead},
		{"two knights play on", "4k3/8/8/8/8/8/8/3NKN2 w - -", "", goesOn},
		{"bishops on one color", "2b1k3/8/8/8/8/8/8/3BKB2 w - -", "", isDead},
		{"bishops on both colors play on", "3bk3/8/8/8/8/8/8/4KB2 w - -", "", goesOn},
		{"fifty moves may be claimed", "4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "", all(claims(), plays("Ra2", "a1a2", "Ra2", goesOn, claims(rules.FiftyMoves)))},
		{"seventy-five moves draw", "4k3/8/8/8/8/8/8/R3K3 w - - 149 80", "Ra2", all(ends(rules.Draw, rules.SeventyFiveMoves), claims())},
		{"mate on the seventy-fifth move stands", "4k3/8/4K3/8/8/8/8/R7 w - - 149 80", "Ra8", ends(rules.WhiteWins, rules.Checkmate)},
		{"three repetitions may be claimed", "", shuffle + shuffle, all(goesOn, occurred(3), claims(rules.ThreefoldRepetition))},
		{"repetition is listed before fifty moves", strings.Replace(start, "0 1", "92 60", 1), shuffle + shuffle, claims(rules.ThreefoldRepetition, rules.FiftyMoves)},
		{"five repetitions draw", "", strings.Repeat(shuffle, 4), all(ends(rules.Draw, rules.FivefoldRepetition), refuses("e4", rules.ReasonGameOver))},
		{"a lost right makes a new position", castles, "Ra2 Ra7 Ra1 Ra8", occurred(1)},
		{"a legal en passant capture makes a new position", "", "e4 a6 e5 d5 " + shuffle, occurred(1)},
		{"an illegal one does not", "8/2p5/8/KP5r/8/8/8/4k3 b - -", "c5 Ka4 Ke2 Ka5 Ke1", occurred(2)},
	})
}

func TestEvents(t *testing.T) {
	testRules(t, "standard", []rule{
		{"resignation loses", "", "", all(endsBy(rules.EventResignation, rules.White, rules.BlackWins, rules.Resignation), refuses("e4", rules.ReasonGameOver))},
		{"resigning to a bare king draws", "4k3/8/8/8/8/8/8/R3K3 w - -", "", endsBy(rules.EventResignation, rules.White, rules.Draw, rules.Resignation)},
		{"a knight cannot win against queens", "q3k3/8/8/8/8/8/8/4KN2 w - -", "", whiteCanWin(false)},
		{"a knight can win against a rook", "r3k3/8/8/8/8/8/8/4KN2 w - -", "", whiteCanWin(true)},
		{"a bishop cannot win against a rook", "r3k3/8/8/8/8/8/8/4KB2 w - -", "", whiteCanWin(false)},
		{"a bishop can win against a pawn", "4k3/p7/8/8/8/8/8/4KB2 w - -", "", whiteCanWin(true)},
		{"agreement draws", "", "", endsBy(rules.EventAgreement, "", rules.Draw, rules.Agreement)},
		{"a claim that holds", "", shuffle + shuffle, endsBy(rules.EventDrawClaim, "", rules.Draw, rules.ThreefoldRepetition)},
		{"a claim that does not", "", shuffle, all(refusesEvent(rules.EventDrawClaim, rules.ReasonNoClaim), goesOn)},
		{"the board has already decided", "", "f3 e5 g4 Qh4", refusesEvent(rules.EventTimeout, rules.ReasonGameOver)},
	})
	for _, event := range []rules.Event{"", "surrender", rules.EventResignation, rules.EventTimeout, rules.EventFullTime} {
		if err := newGame(t, "standard", "", "").End(event, ""); !errors.Is(err, rules.ErrInvalidEvent) {
			t.Errorf("%q with no color: %v, want an invalid event", event, err)
		}
	}
}

func TestPlayingOnPastAnAutomaticDraw(t *testing.T) {
	g := newGame(t, "standard", "", strings.Repeat(shuffle, 4))
	g.SetPlayOn(true)
	equal(t, "termination", g.Status().Termination, rules.FivefoldRepetition)
	equal(t, "moves", len(g.LegalMoves()), 20)
	push(t, g, "f3")
	goesOn(t, g)
	push(t, g, "e5", "g4", "Qh4")
	refuses("a3", rules.ReasonGameOver)(t, g)
}

func TestAForfeitsSearchStopsWhenItsCallerLeaves(t *testing.T) {
	g := newGame(t, "standard", "", "")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := g.EndContext(ctx, rules.EventTimeout, rules.White); !errors.Is(err, context.Canceled) || g.Status().Outcome != rules.Ongoing {
		t.Errorf("got %v and %+v, want the context's error and a game that goes on", err, g.Status())
	}
}

func TestAStoredGamePassesADrawByMaterialAndALiveOneStops(t *testing.T) {
	g := newGame(t, "capablanca", "k9/10/10/10/10/10/1r8/KN8 w - - 0 1", "")
	push(t, g, "Kxb2", "Kb8")
	ends(rules.Draw, rules.InsufficientMaterial)(t, g)
	equal(t, "late", g.Status().Late, true)
	if _, err := g.Submit(rules.White, "Nc3"); err == nil {
		t.Error("a new move is accepted")
	}
}
