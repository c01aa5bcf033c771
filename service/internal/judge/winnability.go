package judge

import (
	"cmp"
	"context"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// GetWinnability says whether a side can win by any series of legal moves.
func (j *Judge) GetWinnability(ctx context.Context, req *arbiterv1.GetWinnabilityRequest, _ Language) (*arbiterv1.GetWinnabilityResponse, error) {
	winner, err := colorFromProto("color", req.GetColor())
	if err != nil {
		return nil, err
	}
	if winner == "" {
		return nil, apierror.InvalidRequest("color: required; send the side that is to win")
	}
	positions, err := j.searchPositions(int(req.GetMaxPositions()))
	if err != nil {
		return nil, err
	}
	return withGame(ctx, j, req, func(ctx context.Context, game *game) (*arbiterv1.GetWinnabilityResponse, error) {
		ctx, release := j.withSlots(ctx, game)
		defer release()
		analysis, err := game.Analyze(ctx, winner, positions)
		if err != nil {
			return nil, apierror.Interrupted(err)
		}
		return &arbiterv1.GetWinnabilityResponse{
			Winnability: winnabilities[analysis.Winnability],
			Moves:       analysis.Moves,
			Positions:   int32(analysis.Positions),
			State:       game.state(req.GetIncludeBoard()),
		}, nil
	})
}

// searchPositions returns how many positions to search for a request that asks for so many.
func (j *Judge) searchPositions(asked int) (int, error) {
	most := j.limits.SearchPositions
	switch {
	case asked < 0:
		return 0, apierror.InvalidRequest("maxPositions: %d is negative", asked)
	case asked > most:
		return 0, apierror.LimitExceeded("maxPositions: %d, and the limit is %d (%v)", asked, most, limit.SearchPositions)
	}
	return cmp.Or(asked, min(rules.DefaultSearchPositions, most)), nil
}
