package judge

import (
	"context"

	"github.com/arbiter/arbiter/service/internal/apierror"
)

// The work of premoves is the square of a position's moves. Past so many, as in duck chess, the call is a slow one.
const (
	quickMoves    = 600
	premovesBytes = 8 << 20
)

func (j *Judge) premoves(ctx context.Context, g *game, from string) ([]string, error) {
	// A request's own game is priced by the work that it does.
	if g.book.own == nil && len(g.LegalUCI()) > quickMoves {
		if err := reserve(ctx, premovesBytes, true); err != nil {
			return nil, err
		}
	}
	ctx, release := j.withSlots(ctx, g)
	defer release()
	moves, err := g.Premoves(ctx, from)
	switch {
	case err == nil:
		return moves, nil
	case ctx.Err() != nil:
		return nil, apierror.Interrupted(ctx.Err())
	}
	return nil, apierror.InvalidRequest("fromSquare: %v", err)
}
