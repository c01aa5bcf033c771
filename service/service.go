// Package service implements the RPCs of arbiter.v1.RulesService: a request comes in, package
// rules judges it, and a reply goes out. Listeners and guards are in package server.
package service

import (
	"github.com/prometheus/client_golang/prometheus"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
)

// Options configure a Service. The zero value is ready to use.
type Options struct {
	// Limits bound what a call may ask for. A limit that is not positive takes its default.
	Limits Limits
	// Metrics, if set, is where the counts of moves, endings and checked games are registered.
	Metrics prometheus.Registerer
	// Catalog holds the games to judge. Nil is the built-in games.
	Catalog *rules.Catalog
}

// Service answers the RPCs. It keeps nothing between calls and is safe for concurrent use.
type Service struct {
	arbiterv1.UnimplementedRulesServiceServer

	limits  Limits
	catalog *rules.Catalog
	metrics *metrics
	games   map[*rules.Variant]*gamePool
	// bulkSlots is shared by all bulk checking and searching, so that they leave a core to single moves.
	bulkSlots chan struct{}
}

// New returns a Service.
func New(options Options) *Service {
	limits := options.Limits.withDefaults()
	s := &Service{
		limits:    limits,
		catalog:   options.Catalog,
		metrics:   newMetrics(options.Metrics, options.Catalog),
		games:     map[*rules.Variant]*gamePool{},
		bulkSlots: make(chan struct{}, limits.BulkWorkers),
	}
	for _, variant := range s.catalog.Variants() {
		s.games[variant] = new(gamePool)
	}
	return s
}

// Limits returns the limits in force, with defaults filled in.
func (s *Service) Limits() Limits { return s.limits }
