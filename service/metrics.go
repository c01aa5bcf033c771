package service

import (
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/service/internal/judge"
)

// metrics count verdicts. Every label is a name from package rules, never a client's text.
type metrics struct {
	moves, checked    *variantCounters
	endings, problems *prometheus.CounterVec
}

func newMetrics(registerer prometheus.Registerer, catalog *rules.Catalog) *metrics {
	counter := func(registerer prometheus.Registerer, name, help string, labels ...string) *prometheus.CounterVec {
		return promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	moves := counter(nil, "arbiter_moves_judged_total", `Moves judged by ApplyMove; the reason is "legal" or why the move was refused.`, "variant", "reason")
	m := &metrics{
		moves:    &variantCounters{CounterVec: moves, catalog: catalog, usual: []string{"legal"}},
		checked:  &variantCounters{CounterVec: counter(nil, "arbiter_games_checked_total", "Game records checked.", "variant"), catalog: catalog},
		endings:  counter(registerer, "arbiter_endings_total", "Games ended by ApplyMove or EndGame.", "variant", "termination"),
		problems: counter(registerer, "arbiter_game_problems_total", "Game records found invalid.", "code"),
	}
	m.checked.of("")
	registerer.MustRegister(m.moves, m.checked)
	return m
}

func (m *metrics) MoveAccepted(variant string) { m.moves.of(variant).Inc() }

func (m *metrics) MoveRejected(variant string, reason rules.Reason) {
	m.moves.WithLabelValues(variant, string(reason)).Inc()
}

func (m *metrics) GameEnded(variant string, termination rules.Termination) {
	m.endings.WithLabelValues(variant, string(termination)).Inc()
}

func (m *metrics) GameChecked(variant string, problem audit.ProblemCode) {
	m.checked.of(variant).Inc()
	if problem != "" {
		m.problems.WithLabelValues(string(problem)).Inc()
	}
}

// variantCounters have a usual series for each game of a catalog, which is made when it is first counted or scraped.
type variantCounters struct {
	*prometheus.CounterVec
	catalog *rules.Catalog
	usual   []string // that series' labels after the variant
	byID    sync.Map // spares the busiest counters the search by labels
}

// of returns a game's usual series. All games that requests define share one, and all unknown ones another.
func (c *variantCounters) of(id string) prometheus.Counter {
	if counter, ok := c.byID.Load(id); ok {
		return counter.(prometheus.Counter)
	}
	if variant, err := c.catalog.Lookup(id); id != judge.RequestGame && (err != nil || variant.ID() != id) {
		return c.WithLabelValues(append([]string{"unknown"}, c.usual...)...)
	}
	counter := c.WithLabelValues(append([]string{id}, c.usual...)...)
	c.byID.Store(id, counter)
	return counter
}

// Collect shows every game from zero, so that a rate does not miss its first count.
func (c *variantCounters) Collect(series chan<- prometheus.Metric) {
	for _, variant := range c.catalog.Variants() {
		c.of(variant.ID())
	}
	c.CounterVec.Collect(series)
}
