package service

import (
	"cmp"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
)

// metrics count verdicts. Every label is a name from package rules, never a client's text.
type metrics struct {
	moves    *prometheus.CounterVec
	endings  *prometheus.CounterVec
	problems *prometheus.CounterVec
	// The busiest counters are resolved ahead, by variant id.
	legalMoves   map[string]prometheus.Counter
	checkedGames map[string]prometheus.Counter
}

func newMetrics(registerer prometheus.Registerer, catalog *rules.Catalog) *metrics {
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	checked := counter("arbiter_games_checked_total", "Game records checked.", "variant")
	m := &metrics{
		moves:        counter("arbiter_moves_judged_total", `Moves judged by ApplyMove; the reason is "legal" or why the move was refused.`, "variant", "reason"),
		endings:      counter("arbiter_endings_total", "Games ended by ApplyMove or EndGame.", "variant", "termination"),
		problems:     counter("arbiter_game_problems_total", "Game records found invalid.", "code"),
		legalMoves:   map[string]prometheus.Counter{},
		checkedGames: map[string]prometheus.Counter{"": checked.WithLabelValues("unknown")},
	}
	for _, variant := range catalog.Variants() {
		m.legalMoves[variant.ID()] = m.moves.WithLabelValues(variant.ID(), "legal")
		m.checkedGames[variant.ID()] = checked.WithLabelValues(variant.ID())
	}
	return m
}

func (m *metrics) moveAccepted(variant string) { m.legalMoves[variant].Inc() }

func (m *metrics) moveRejected(variant string, reason rules.Reason) {
	m.moves.WithLabelValues(variant, string(reason)).Inc()
}

// countEnding counts the game if its state says that it is over.
func (m *metrics) countEnding(state *arbiterv1.GameState) {
	if state.Outcome != arbiterv1.Outcome_OUTCOME_ONGOING {
		m.endings.WithLabelValues(state.Variant, string(nameOf(state.Termination, terminations))).Inc()
	}
}

// gameChecked counts one record. The problem code is empty for a valid game.
func (m *metrics) gameChecked(variant, problemCode string) {
	cmp.Or(m.checkedGames[variant], m.checkedGames[""]).Inc()
	if problemCode != "" {
		m.problems.WithLabelValues(problemCode).Inc()
	}
}
