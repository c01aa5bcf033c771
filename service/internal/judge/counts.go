package judge

import (
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/census"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// The least PGN that a tag and a glyph take.
const (
	leastTagBytes = len(`[A""]`)
	leastNAGBytes = len("!")
)

// mostSquares is more than any board has.
const mostSquares = 256

var mostNodes = audit.DefaultLimits().Nodes

// NewCensus returns what counts the requests of one type, before they are decoded.
func NewCensus(request protoreflect.MessageDescriptor, limits limit.Values) *census.Census {
	return census.New(request, func(field protoreflect.FieldDescriptor) census.Rule { return countRule(limits, request, field) })
}

// countRule says how long a list or map in a request may be. A test fails for one that is not here.
func countRule(limits limit.Values, request protoreflect.MessageDescriptor, field protoreflect.FieldDescriptor) census.Rule {
	refusing := func(most int, refusal func(count, most int) error) census.Rule {
		return census.Rule{Most: most, Refuse: func(count int) error { return refusal(count, most) }}
	}
	switch field.Name() {
	case "moves":
		if field.ContainingMessage() != request {
			// One long game does not spoil a batch.
			return census.Rule{Most: limits.Plies}
		}
		return refusing(limits.Plies, limit.TooManyMoves)
	case "games":
		return refusing(limits.BatchGames, func(_, most int) error { return limit.TooManyGames("games", most) })
	case "requests":
		return refusing(limits.BatchMoves, limit.TooManyRequests)
	case "tags":
		return refusing(limits.TagBytes/leastTagBytes, func(count, _ int) error {
			return apierror.LimitExceeded("tags: %d tags do not fit in the limit of %d bytes (%v)", count, limits.TagBytes, limit.TagBytes)
		})
	case "nags":
		return refusing(limits.GameBytes/leastNAGBytes, func(count, _ int) error {
			return apierror.LimitExceeded("nags: %d glyphs do not fit in the limit of %d bytes (%v)", count, limits.GameBytes, limit.GameBytes)
		})
	case "nodes":
		return refusing(mostNodes, func(count, most int) error {
			return apierror.LimitExceeded("game.nodes: %d nodes, and the limit is %d", count, most)
		})
	case "squares":
		return refusing(mostSquares, func(count, most int) error {
			return apierror.LimitExceeded("move.squares: %d squares, and the limit is %d", count, most)
		})
	case "received":
		return refusing(mostSquares, func(count, most int) error {
			return apierror.LimitExceeded("received: %d pieces, and the limit is %d", count, most)
		})
	case "max_positions", "include_legal_moves", "suggest_fixes":
		return census.Rule{Effort: true}
	}
	return census.Rule{}
}
