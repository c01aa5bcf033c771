//go:build linux

package main

import (
	"bytes"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/audit"
)

func TestTrialsTakeTurns(t *testing.T) {
	var clock float64
	tick := func() (float64, error) { clock++; return clock, nil }
	b := bench{rounds: 3, progress: io.Discard}
	samples, err := b.inTurn(tick, tick)
	if err != nil || !slices.Equal(samples[0], sample{1, 3, 5}) || !slices.Equal(samples[1], sample{2, 4, 6}) {
		t.Errorf("samples = %v, %v", samples, err)
	}
	broken := errors.New("broken")
	if _, err := b.inTurn(tick, func() (float64, error) { return 0, broken }); !errors.Is(err, broken) {
		t.Errorf("error = %v, want the trial's", err)
	}
}

func TestARatioIsTheMedianOfItsRounds(t *testing.T) {
	if got, want := ratioOf(sample{2, 9, 4, 6}, sample{1, 3, 4, 2}), (ratio{value: 2.5, low: 1, high: 3}); got != want {
		t.Errorf("ratio = %v, want %v", got, want)
	}
	if got := (sample{3, 5}).rates(8, 1); !slices.Equal(got, sample{4, 2}) {
		t.Errorf("rates = %v, want the overhead taken off", got)
	}
}

func TestAMissedTargetIsMarked(t *testing.T) {
	for _, row := range []struct {
		goal   target
		value  float64
		missed bool
	}{{atLeast(6), 6, false}, {atLeast(6), 5.9, true}, {atMost(11), 11, false}, {atMost(11), 11.1, true}} {
		if text := row.goal.judge(row.value); strings.Contains(text, "missed") != row.missed {
			t.Errorf("%v is judged %q", row.value, text)
		}
	}
}

func TestRandomGamesYieldMiddlegames(t *testing.T) {
	b := bench{games: t.TempDir() + "/games.pgn"}
	if err := writeRandomGames(b.games, 5); err != nil {
		t.Fatal(err)
	}
	turns, err := b.middlegames(t.Context())
	if err != nil || len(turns) != 5 {
		t.Fatalf("%d turns, %v; want 5", len(turns), err)
	}
	for _, turn := range turns {
		if _, err := positionAfter(turn.position, []string{turn.move}); err != nil {
			t.Errorf("%+v: %v", turn, err)
		}
	}
}

func TestGamesStayValidWithAClockAfterEveryMove(t *testing.T) {
	b := bench{games: t.TempDir() + "/games.pgn"}
	if err := writeRandomGames(b.games, 5); err != nil {
		t.Fatal(err)
	}
	text, err := b.extract()
	if clocks := bytes.Count(text, []byte("[%clk ")); err != nil || clocks != 5*80 {
		t.Fatalf("%d clocks, %v; want 80 in each of 5 games", clocks, err)
	}
	got, err := audit.CheckPGN(t.Context(), bytes.NewReader(text), audit.Options{}, func(audit.Progress) error { return nil })
	if err != nil || got.Valid != 5 {
		t.Errorf("got %+v, %v; want 5 valid games", got, err)
	}
}

func TestADumpIsMadeOfLegalGamesOnly(t *testing.T) {
	b := bench{games: t.TempDir() + "/games.pgn"}
	if err := os.WriteFile(b.games, []byte("1. e4 e5 *\n\n[FEN \"7k/8/8/8/8/8/8/KR6 w - - 0 1\"]\n1. Rb2 *"), 0o600); err != nil {
		t.Fatal(err)
	}
	if text, err := b.gamesWithClocks(); err != nil || bytes.Count(text, []byte("[Event ")) != 1 || !bytes.Contains(text, []byte("1... e5")) {
		t.Errorf("got %s, %v; want the first game alone", text, err)
	}
}

func TestOnlyTheSameWorkIsCompared(t *testing.T) {
	for _, test := range []struct {
		name, ours, theirs string
		alike              bool
	}{
		{"an odd game may be judged differently", "500 games in 1 file: 499 valid, 1 invalid", "500 games matched out of 500.", true},
		{"Arbiter may not refuse many", "500 games in 1 file: 400 valid, 100 invalid", "500 games matched out of 500.", false},
		{"nor may its peer", "27 games in 1 file: 27 valid, 0 invalid", "15 games matched out of 27.", false},
		{"no summary is no agreement", "", "", false},
	} {
		if counts, alike := compareValid(test.ours, test.theirs); alike != test.alike {
			t.Errorf("%s: got %s, %v", test.name, counts, alike)
		}
	}
}
