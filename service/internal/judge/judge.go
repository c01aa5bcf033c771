// Package judge answers the RPCs of arbiter.v1.RulesService: a request comes in, package rules judges
// it, and a reply or an [apierror.Error] goes out. It knows no transport, so that it can run in a browser.
//
// Every unary handler takes a context, its request and a [Language], so that one adapter fits all.
package judge

import (
	"cmp"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// Options configure a Judge. The zero value has the default limits and the built-in games, and counts nothing.
type Options struct {
	Limits  limit.Values
	Catalog *rules.Catalog
	Counter Counter
}

// Judge keeps nothing between calls that could change an answer, and is safe for concurrent use.
type Judge struct {
	limits      limit.Values
	catalog     *rules.Catalog
	counter     Counter
	pools       gamePools
	definitions *recentDefinitions
	// bulkSlots is shared by all bulk checking and searching, so that they leave a core to single moves.
	bulkSlots chan struct{}
}

// New returns a Judge. It looks at no game until a call names it.
func New(options Options) *Judge {
	limits := options.Limits.WithDefaults()
	return &Judge{
		limits:      limits,
		catalog:     options.Catalog,
		counter:     cmp.Or[Counter](options.Counter, uncounted{}),
		definitions: newRecentDefinitions(),
		bulkSlots:   make(chan struct{}, limits.BulkWorkers),
	}
}

// Limits returns the limits in force.
func (j *Judge) Limits() limit.Values { return j.limits }

// A Counter is told each verdict, from many goroutines at once. A variant is given by its id, or as [RequestGame].
type Counter interface {
	MoveAccepted(variant string)
	MoveRejected(variant string, reason rules.Reason)
	GameEnded(variant string, termination rules.Termination)
	// GameChecked has no problem for a valid record, and no variant for one of an unknown game.
	GameChecked(variant string, problem audit.ProblemCode)
}

type uncounted struct{}

func (uncounted) MoveAccepted(string)                   {}
func (uncounted) MoveRejected(string, rules.Reason)     {}
func (uncounted) GameEnded(string, rules.Termination)   {}
func (uncounted) GameChecked(string, audit.ProblemCode) {}

// countEnding counts the game if its state says that it is over.
func (j *Judge) countEnding(g *game, state *arbiterv1.GameState) {
	if state.Outcome != arbiterv1.Outcome_OUTCOME_ONGOING {
		j.counter.GameEnded(g.label(), nameOf(state.Termination, terminations))
	}
}
