package rules_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestACaptureGoesToThePartner(t *testing.T) {
	for _, row := range []struct{ name, variant, position, move, want string }{
		{"a piece keeps its color", "bughouse", "4k3/8/8/3r4/4P3/8/8/4K3[] w", "exd5", "r"},
		{"a promoted pawn goes as a pawn", "bughouse", "3Q~k3/8/8/8/8/8/8/4K3[] b", "Kxd8", "P"},
		{"so does one taken en passant", "bughouse", "4k3/8/8/3pP3/8/8/8/4K3[] w - d6", "exd6", "p"},
		{"a quiet move sends nothing", "bughouse", "", "e4", ""},
		{"nor does castling onto a rook", "bughouse960", "4k3/8/8/8/8/8/8/5KR1[] w G -", "O-O", ""},
		{"a cannon takes a horse", "supply", "", "b3b10", "n"},
		{"one board has no partner", "crazyhouse", "4k3/8/8/3r4/4P3/8/8/4K3[] w", "exd5", ""},
	} {
		g := NewGame(t, row.variant, row.position, "")
		move, err := g.Play(row.move)
		Equal(t, row.name, []any{move.ToPartner, err}, []any{row.want, nil})
		Equal(t, row.name+": the hands are empty", len(g.Board().Hands) == 0, row.variant != "crazyhouse")
	}
}

func TestASideWithNoMoveWaitsUnlessNoPieceCouldHelp(t *testing.T) {
	for _, row := range []struct {
		name, variant, position, san string
		want                         rules.Outcome
	}{
		{"a check from afar could be blocked", "bughouse", "6k1/5ppp/8/8/8/8/8/R3K3[] w", "Ra8+", rules.Ongoing},
		{"stalemate waits", "bughouse", "7k/8/8/6Q1/8/8/8/4K3[] w", "Qg6", rules.Ongoing},
		{"a knight's check cannot be blocked", "bughouse", "6rk/6pp/8/6N1/8/8/8/4K3[] w", "Nf7#", rules.WhiteWins},
		{"nor one from next door", "bughouse", "7k/8/5K2/8/8/8/8/6Q1[] w", "Qg7#", rules.WhiteWins},
		{"nor a double check", "bughouse", "3rkr2/3p1p2/8/8/4N3/8/8/K3R3[] w", "Nf6#", rules.WhiteWins},
		{"a chariot's check could be blocked", "supply", "4k4/R8/9/9/9/9/9/9/8R/3K5[] w", "Ri10+", rules.Ongoing},
	} {
		g := NewGame(t, row.variant, row.position, "")
		move, err := g.Play(row.san)
		Equal(t, row.name, []any{move.SAN, err, g.Status().Outcome, len(g.LegalUCI())}, []any{row.san, nil, row.want, 0})
	}
}

func TestReceivedPiecesStartTheGameAfresh(t *testing.T) {
	g := NewGame(t, "bughouse", "", "")
	g.PushAll(strings.Fields("Nf3 Nf6 Ng1 Ng8 Nf3"))
	Equal(t, "error", g.Receive("n", " Q", "n"), nil)
	const want = "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R[Qnn] b KQkq - 5 3"
	position, moves := g.Resume()
	Equal(t, "resume", []any{position, len(moves), g.StartPosition(), g.Status().Repetitions}, []any{want, 0, want, 1})
	Equal(t, "a drop", g.Push("N@e5"), nil)
}

func TestAGameThatHistoryHasEndedReceivesNothing(t *testing.T) {
	g := NewGame(t, "bughouse", "", "")
	g.PushAll(slices.Repeat(strings.Fields("Nf3 Nf6 Ng1 Ng8"), 4))
	Equal(t, "after a piece", []any{g.Receive("N"), g.Status().Termination}, []any{nil, rules.FivefoldRepetition})

	g = GameOf(t, ChildOf(t, "supply", "chasingRule = axf"), chariotAndCannon, twice(chaseCycle))
	whiteChased(t, g)
	Equal(t, "after a chase and a piece", []any{g.Receive("N"), g.Status().Termination}, []any{nil, rules.PerpetualChase})
}

func TestAPieceThatCannotArriveChangesNothing(t *testing.T) {
	for _, row := range []struct {
		variant string
		pieces  []string
		cause   string
	}{
		{"crazyhouse", []string{"N"}, "not played on two boards"},
		{"bughouse", []string{"N", "k"}, "a king is never captured"},
		{"bughouse", []string{"N", "NN"}, `"NN": it is not the letter`},
		{"bughouse", []string{""}, "not the letter"},
		{"bughouse", []string{"C"}, "not the letter"},
		{"bughouse", slices.Repeat([]string{"p"}, 256), "at most 255"},
	} {
		g := NewGame(t, row.variant, "", "")
		if err := g.Receive(row.pieces...); !errors.Is(err, rules.ErrInvalidReceipt) || !strings.Contains(err.Error(), row.cause) {
			t.Errorf("%s %.9q: error = %v, want %q", row.variant, row.pieces[0], err, row.cause)
		}
		Equal(t, "position", g.Position(), g.Variant().Info().StartPosition)
	}
}

func TestOnTwoBoardsEvenABareKingMayWin(t *testing.T) {
	for _, position := range []string{"4k3/8/8/8/8/8/8/4K3[] w", "7k/8/6Q1/8/8/8/8/4K3[] b"} {
		for _, loser := range []rules.Color{rules.White, rules.Black} {
			g := NewGame(t, "bughouse", position, "")
			if err := g.End(rules.EventTimeout, loser); err != nil || g.Status().Outcome == rules.Draw {
				t.Errorf("%s: the flag of %s gives %+v, %v, want a loss", position, loser, g.Status(), err)
			}
		}
	}
}

func TestWhatMayBeReceivedIsToldWithoutCompiling(t *testing.T) {
	variant, err := Load(t, nil, "[pair:minishogi]\ntwoBoards = true\ncapturesToHand = false").Lookup("pair")
	if err != nil {
		t.Fatal(err)
	}
	info := variant.Info()
	Equal(t, "the tables are still to be built", variant.CompileBytes() > 0, true)
	for _, piece := range info.Pieces {
		game, _ := variant.NewGame("")
		Equal(t, piece.Letter+" is listed", slices.Contains(info.Receivable, piece.Letter), game.Receive(piece.Letter) == nil)
	}
}
