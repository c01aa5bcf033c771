// Package service implements the RPCs of arbiter.v1.RulesService: a request comes in, package
// rules judges it, and a reply goes out. Listeners and guards are in package server.
package service

import (
	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/apijson"
	"github.com/arbiter/arbiter/service/internal/judge"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// Options configure a Service. The zero value is ready to use.
type Options struct {
	// Limits bound what a call may ask for. A limit that is not positive takes its default, but see Limits.DefinitionBytes.
	Limits Limits
	// Metrics, if set, is where the counts of moves, endings and checked games are registered.
	Metrics prometheus.Registerer
	// Catalog holds the games to judge. Nil is the built-in games.
	Catalog *rules.Catalog
}

// Service answers the RPCs. It keeps nothing between calls and is safe for concurrent use.
type Service struct {
	arbiterv1.UnimplementedRulesServiceServer

	judge *judge.Judge
}

// New returns a Service.
func New(options Options) *Service {
	judging := judge.Options{Limits: limit.Values(options.Limits), Catalog: options.Catalog}
	if options.Metrics != nil {
		judging.Counter = newMetrics(options.Metrics, options.Catalog)
	}
	return &Service{judge: judge.New(judging)}
}

// Limits returns the limits in force, with defaults filled in.
func (s *Service) Limits() Limits { return Limits(s.judge.Limits()) }

// AppendJSON appends a message of the API, or the status of an error, as the HTTP routes write it.
func AppendJSON(dst []byte, message proto.Message) ([]byte, error) {
	// Reports come by the million, so they take the quick way. It cannot return an error, which a status's details may need.
	if report, ok := message.(*arbiterv1.GameReport); ok {
		return apijson.Append(dst, report), nil
	}
	text, err := apijson.Marshal(message)
	return append(dst, text...), err
}
