//go:build linux

package main

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestTrialsTakeTurns(t *testing.T) {
	var clock float64
	tick := func() (float64, error) { clock++; return clock, nil }
	samples, err := inTurn(3, tick, tick)
	if err != nil || !slices.Equal(samples[0], sample{1, 3, 5}) || !slices.Equal(samples[1], sample{2, 4, 6}) {
		t.Errorf("samples = %v, %v", samples, err)
	}
	broken := errors.New("broken")
	if _, err := inTurn(3, tick, func() (float64, error) { return 0, broken }); !errors.Is(err, broken) {
		t.Errorf("error = %v, want the trial's", err)
	}
}

func TestARatioIsOfMediansAndItsSpreadOfRounds(t *testing.T) {
	if got, want := ratioOf(sample{2, 9, 4, 6}, sample{1, 3, 4, 2}), (ratio{value: 2, low: 1, high: 3}); got != want {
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
