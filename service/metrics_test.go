package service

import (
	"maps"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
)

// scrape returns each series, written as its name and its labels' values.
func scrape(t *testing.T, registry *prometheus.Registry) map[string]float64 {
	families, err := registry.Gather()
	if err != nil {
		t.Fatal(err)
	}
	values := map[string]float64{}
	for _, family := range families {
		for _, series := range family.GetMetric() {
			words := []string{family.GetName()}
			for _, label := range series.GetLabel() {
				words = append(words, label.GetValue())
			}
			values[strings.Join(words, " ")] = series.GetCounter().GetValue()
		}
	}
	return values
}

func TestVerdictsAreCounted(t *testing.T) {
	registry := prometheus.NewPedanticRegistry()
	s := New(Options{Metrics: registry})
	moves := []*arbiterv1.ApplyMoveRequest{{Moves: []string{"f3", "e5", "g4"}, Move: "Qh4"}, {Variant: "koth", Move: "Ke2"}}
	if _, err := s.ApplyMoves(t.Context(), &arbiterv1.ApplyMovesRequest{Requests: moves}); err != nil {
		t.Fatal(err)
	}
	if _, err := s.CheckGames(t.Context(), &arbiterv1.CheckGamesRequest{Pgn: "e4 * e4 * e5 *\n[Variant \"Go\"] *", ProblemsOnly: true}); err != nil {
		t.Fatal(err)
	}
	got := scrape(t, registry)
	for series, want := range map[string]float64{
		"arbiter_moves_judged_total legal standard":         1,
		"arbiter_moves_judged_total occupied kingofthehill": 1,
		"arbiter_endings_total checkmate standard":          1,
		"arbiter_games_checked_total standard":              3,
		"arbiter_games_checked_total unknown":               1,
		"arbiter_game_problems_total illegal_move":          1,
	} {
		if got[series] != want {
			t.Errorf("%s is %v, want %v", series, got[series], want)
		}
	}
}

func TestEveryGameHasItsSeriesFromTheFirstScrape(t *testing.T) {
	registry := prometheus.NewPedanticRegistry()
	m := newMetrics(registry, nil)
	if made := testutil.CollectAndCount(m.moves.CounterVec); made != 0 {
		t.Errorf("%d series were made at the start", made)
	}
	m.GameChecked("known-only-to-a-replica", "")
	want := map[string]float64{"arbiter_games_checked_total unknown": 1}
	for _, variant := range rules.Variants() {
		want["arbiter_games_checked_total "+variant.ID()], want["arbiter_moves_judged_total legal "+variant.ID()] = 0, 0
	}
	if got := scrape(t, registry); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
