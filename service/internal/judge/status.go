package judge

import (
	"context"
	"errors"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

// GetGameStatus says how a game stands.
func (j *Judge) GetGameStatus(ctx context.Context, req *arbiterv1.GetGameStatusRequest, _ Language) (*arbiterv1.GetGameStatusResponse, error) {
	return withGame(ctx, j, req, func(_ context.Context, game *game) (*arbiterv1.GetGameStatusResponse, error) {
		return &arbiterv1.GetGameStatusResponse{State: game.state(req.GetIncludeBoard())}, nil
	})
}

// EndGame judges an event off the board, such as a resignation or a draw claim.
func (j *Judge) EndGame(ctx context.Context, req *arbiterv1.EndGameRequest, language Language) (*arbiterv1.EndGameResponse, error) {
	event, err := enumFromProto("event", req.GetEvent(), events)
	if err != nil {
		return nil, err
	}
	if event == "" {
		return nil, apierror.InvalidRequest("event: required; send what happened, such as EVENT_RESIGNATION")
	}
	color, err := colorFromProto("color", req.GetColor())
	if err != nil {
		return nil, err
	}
	if color == "" && (event == rules.EventResignation || event == rules.EventTimeout) {
		return nil, apierror.InvalidRequest("color: required with %v; send the side that resigned or ran out of time", req.GetEvent())
	}
	if color == "" && event == rules.EventWinClaim {
		return nil, apierror.InvalidRequest("color: required with %v; send the side that claims", req.GetEvent())
	}
	return withGame(ctx, j, req, func(ctx context.Context, game *game) (*arbiterv1.EndGameResponse, error) {
		ctx, release := j.withSlots(ctx, game)
		defer release()
		err := game.EndContext(ctx, event, color)
		if err != nil && ctx.Err() != nil {
			return nil, apierror.Interrupted(ctx.Err())
		}
		state := game.state(req.GetIncludeBoard())
		if rejection, ok := errors.AsType[*rules.Rejection](err); ok {
			return &arbiterv1.EndGameResponse{Rejection: rejectionToProto(rejection, language.match()), State: state}, nil
		}
		if errors.Is(err, rules.ErrInvalidEvent) {
			return nil, apierror.InvalidRequest("event: %s", causeOf(err, rules.ErrInvalidEvent))
		} else if err != nil {
			return nil, err
		}
		// No position or move holds the event, so a resumed game would go on as if it had not happened.
		state.Resume = nil
		reply := &arbiterv1.EndGameResponse{Accepted: true, State: state, Winnability: winnabilities[game.Status().Winnability]}
		reply.GameOver = rejectionToProto(refusalAfterEvent(game.Game), language.match())
		j.countEnding(game, state)
		return reply, nil
	})
}
