package judge

import (
	"context"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// ApplyMoves judges a move in each of many games. One bad request spoils no other.
func (j *Judge) ApplyMoves(ctx context.Context, req *arbiterv1.ApplyMovesRequest, language Language) (*arbiterv1.ApplyMovesResponse, error) {
	requests := req.GetRequests()
	if len(requests) > j.limits.BatchMoves {
		return nil, limit.TooManyRequests(len(requests), j.limits.BatchMoves)
	}
	reply := &arbiterv1.ApplyMovesResponse{Results: make([]*arbiterv1.ApplyMoveResult, len(requests))}
	results, replyBytes := make([]arbiterv1.ApplyMoveResult, len(requests)), 0
	ctx, spent := withEffort(ctx)
	spent.isBatch = true
	for i, request := range requests {
		result := &results[i]
		var err error
		if result.Response, err = j.ApplyMove(ctx, request, language); err != nil {
			result.Error = requestError(err)
		}
		if spent.refusal != nil {
			return nil, spent.refusal
		}
		if err := ctx.Err(); err != nil {
			return nil, apierror.Interrupted(err)
		}
		if replyBytes += wireSize(result); replyBytes > j.limits.ReplyBytes {
			return nil, limit.ReplyTooLarge(j.limits.ReplyBytes, "send fewer requests, or set compact")
		}
		reply.Results[i] = result
	}
	return reply, nil
}

func requestError(err error) *arbiterv1.RequestError {
	failure := apierror.Of(err)
	return &arbiterv1.RequestError{Reason: string(failure.Reason), Message: failure.Message, Metadata: failure.Metadata}
}
