package rules_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

const (
	pawnWall   = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 40"
	nearlyWall = "4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w - - 0 40"
)

var isDeadPosition = Ends(rules.Draw, rules.DeadPosition)

func analyze(t *testing.T, g *rules.Game, side rules.Color, effort int) rules.Analysis {
	t.Helper()
	analysis, err := g.Analyze(t.Context(), side, effort)
	if err != nil {
		t.Fatal(err)
	}
	return analysis
}

// canWin checks each side's answer, and that any line replays to its win.
func canWin(white, black rules.Winnability) Check {
	return func(t *testing.T, g *rules.Game) {
		wins := map[rules.Color]rules.Outcome{rules.White: rules.WhiteWins, rules.Black: rules.BlackWins}
		for side, want := range map[rules.Color]rules.Winnability{rules.White: white, rules.Black: black} {
			analysis := analyze(t, g, side, 0)
			Equal(t, "the answer for "+string(side), analysis.Winnability, want)
			if want != rules.Winnable {
				Equal(t, "line", analysis.Moves, nil)
				continue
			}
			Equal(t, "the quick proof against "+string(side), g.CannotWin(side), false)
			replay := g.Clone()
			replay.SetPlayOn(true)
			Push(t, replay, analysis.Moves...)
			Equal(t, "the end of the line", replay.Status().Outcome, wins[side])
		}
	}
}

var (
	bothCanWin    = canWin(rules.Winnable, rules.Winnable)
	onlyWhiteWins = canWin(rules.Winnable, rules.Unwinnable)
	onlyBlackWins = canWin(rules.Unwinnable, rules.Winnable)
	neitherWins   = canWin(rules.Unwinnable, rules.Unwinnable)
)

func TestDeadPositions(t *testing.T) {
	RunRules(t, "standard", []Rule{
		{"a wall of pawns", pawnWall, "", All(isDeadPosition, neitherWins)},
		{"a wall with a gap", nearlyWall, "", All(GoesOn, bothCanWin)},
		{"the move that closes it", nearlyWall, "g4", isDeadPosition},
		{"a history may go on past it", nearlyWall, "g4 Kd8 Kd1 Ke8", isDeadPosition},
		{"en passant opens a wall", "4k3/8/7p/p1p1p1pP/P1P1P1P1/8/8/4K3 w - g6", "", All(GoesOn, bothCanWin)},
		{"until the chance has gone", "4k3/8/7p/p1p1p1pP/P1P1P1P1/8/8/4K3 w - g6", "Kd1", isDeadPosition},
		{"bishops that cannot touch a pawn", "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - -", "", isDeadPosition},
		{"a bishop that can", "3bk3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - -", "", All(GoesOn, bothCanWin)},
		{"the only move takes the last piece", "7k/6Q1/8/8/8/2K5/8/8 b - -", "", isDeadPosition},
		{"material comes first", "4k3/8/8/8/8/8/8/4KB2 w - -", "", IsDead},
		{"seventy-five moves come after", strings.Replace(pawnWall, "0 40", "150 140", 1), "", isDeadPosition},
		{"the game is over for an event", pawnWall, "", RefusesEvent(rules.EventResignation, rules.ReasonGameOver)},
	})
	RunRules(t, "chess960", []Rule{{"the Laws apply to Chess960", pawnWall, "", isDeadPosition}})
	RunRules(t, "threecheck", []Rule{{"but to no other game, where only a flag fall asks", pawnWall, "", All(GoesOn, neitherWins, WhiteCanWin(false))}})
}

func TestOnlyALiveMoveIsRefusedInADeadPosition(t *testing.T) {
	g := NewGame(t, "standard", pawnWall, "")
	for text, reason := range map[string]rules.Reason{"Kd1": rules.ReasonGameOver, "Kh8": rules.ReasonGameOver, "Kz9": rules.ReasonUnreadable} {
		_, err := g.Submit("", text)
		Equal(t, "the refusal of "+text, Rejection(t, err).Reason, reason)
	}
	_, err := g.Play("Kd1")
	Equal(t, "a stored move", err, nil)

	g.SetPlayOn(true)
	Equal(t, "moves when playing on", len(g.LegalMoves()), 5)
	_, err = g.Submit(rules.Black, "Kd8")
	Equal(t, "a live move when playing on", err, nil)
	Equal(t, "termination", g.Status().Termination, rules.DeadPosition)
}

func TestWhoCanStillWin(t *testing.T) {
	RunRules(t, "standard", []Rule{
		{"either side from the start", "", "", bothCanWin},
		{"a side that has mated has won", "", "f3 e5 g4 Qh4", onlyBlackWins},
		{"stalemate leaves no win", "7k/5Q2/6K1/8/8/8/8/8 b - -", "", neitherWins},
		{"the only move mates", "7r/2PR4/6pk/6q1/5P1K/r7/8/8 w - -", "", onlyWhiteWins},
		{"a bishop mates with the help of a promoted pawn", "4k3/p7/8/8/8/8/8/4KB2 w - -", "", bothCanWin},
		{"counters are ignored", "4k3/8/8/8/8/8/8/R3K3 w - - 150 100", "", onlyWhiteWins},
		{"a proof may take a search", "8/8/8/6p1/6P1/6PK/6PP/k7 w - -", "", neitherWins},
	})
	RunRules(t, "antichess", []Rule{{"of two knights, only one can be given away", "8/8/2n5/8/8/8/8/6N1 w - -", "", All(onlyBlackWins, WhiteCanWin(false))}})
	RunRules(t, "horde", []Rule{{"one queen cannot mate", "8/8/3k4/8/8/8/8/6Q1 b - -", "", All(onlyBlackWins, WhiteCanWin(false))}})
	RunRules(t, "atomic", []Rule{
		{"two bishops can wall in their king for a third", "7K/8/8/8/8/8/b7/kb2B3 w - -", "", All(GoesOn, Plays("Bc3", "e1c3", "Bc3#"))},
		{"one cannot", "7K/8/8/8/8/8/b7/k3B3 w - -", "", IsDead},
	})
	RunRules(t, "football", []Rule{{"nothing on the pitch ends a match", "", "", All(canWin(rules.Undetermined, rules.Undetermined), WhiteCanWin(true))}})
	for _, variant := range []string{"chess960", "medieval", "dragonfly", "crazyhouse", "threecheck", "kingofthehill", "racingkings", "atomic", "antichess", "horde"} {
		RunRules(t, variant, []Rule{{"either side from the start of " + variant, "", "", bothCanWin}})
	}
}

func TestAForfeitSaysWhatDecidedIt(t *testing.T) {
	decidedBy := func(want rules.Winnability) Check {
		return func(t *testing.T, g *rules.Game) {
			Equal(t, "winnability", g.Status().Winnability, want)
			Equal(t, "a clone's", g.Clone().Status().Winnability, want)
			g.Undo()
			Equal(t, "after an undo", g.Status().Winnability, "")
		}
	}
	RunRules(t, "standard", []Rule{
		{"a win that was possible", "", "e4", All(WhiteCanWin(true), decidedBy(rules.Winnable))},
		{"a win that was not", "7r/2PR4/6pk/8/5P1K/r7/8/6q1 b - -", "Qg5", All(EndsBy(rules.EventResignation, rules.White, rules.Draw, rules.Resignation), decidedBy(rules.Unwinnable))},
		{"nothing decides an agreement", "", "e4", All(EndsBy(rules.EventAgreement, "", rules.Draw, rules.Agreement), decidedBy(""))},
	})
	RunRules(t, "football", []Rule{{"an undetermined win stands", "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[] w kick e6 1-0", "--", All(WhiteCanWin(true), decidedBy(rules.Undetermined))}})
}

func TestASearchKeepsToItsEffortAndRepeatsItself(t *testing.T) {
	g := NewGame(t, "standard", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "Kd1")
	before, found := g.Position(), analyze(t, g, rules.White, 0)
	Equal(t, "a second answer", analyze(t, g, rules.White, 0), found)
	Equal(t, "with just enough effort", analyze(t, g, rules.White, found.Positions), found)
	for _, effort := range []int{1, found.Positions - 1} {
		Equal(t, "with too little", analyze(t, g, rules.White, effort), rules.Analysis{Winnability: rules.Undetermined, Positions: effort})
	}
	Equal(t, "the game's position", g.Position(), before)
}

func TestASearchThatCannotRun(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, row := range []struct {
		name   string
		ctx    context.Context
		side   rules.Color
		effort int
		want   error
	}{
		{"it needs a side", t.Context(), "", 0, rules.ErrInvalidSearch},
		{"effort is not negative", t.Context(), rules.White, -1, rules.ErrInvalidSearch},
		{"it stops when its caller leaves", cancelled, rules.White, 0, context.Canceled},
	} {
		if _, err := NewGame(t, "standard", "", "").Analyze(row.ctx, row.side, row.effort); !errors.Is(err, row.want) {
			t.Errorf("%s: error = %v, want %v", row.name, err, row.want)
		}
	}
}

func TestNoSearchProvesASideUnableWhereRepetitionWins(t *testing.T) {
	g := NewGame(t, "minishogi", "4k/5/5/5/K4[] w - - 0 1", "")
	canWin(rules.Undetermined, rules.Undetermined)(t, g)
}

func TestLockedPawnsServeGamesWithOtherAims(t *testing.T) {
	const wall, lowWall = "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3", "4k3/8/8/8/1p1p1p1p/1P1P1P1P/8/4K3"
	for _, row := range []struct {
		name, game, board string
		white, black      rules.Winnability
	}{
		{"no check crosses the wall", "threecheck", wall, rules.Unwinnable, rules.Unwinnable},
		{"a bishop beyond it gives checks", "threecheck", "1B2k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3", rules.Winnable, rules.Unwinnable},
		{"no king reaches the hill", "kingofthehill", wall, rules.Unwinnable, rules.Unwinnable},
		{"one king does", "kingofthehill", lowWall, rules.Unwinnable, rules.Winnable},
		{"nothing can be captured", "crazyhouse", wall + "[]", rules.Unwinnable, rules.Unwinnable},
		{"a piece in hand crosses the wall", "crazyhouse", wall + "[Q]", rules.Winnable, rules.Winnable},
		{"a wall of any pieces", "nocastle", wall, rules.Unwinnable, rules.Unwinnable},
	} {
		t.Run(row.name, func(t *testing.T) { canWin(row.white, row.black)(t, NewGame(t, row.game, row.board+" w - - 0 1", "")) })
	}
}
