package judge

import (
	"context"
	"errors"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

// ListLegalMoves lists the legal moves, or those from one square.
func (j *Judge) ListLegalMoves(ctx context.Context, req *arbiterv1.ListLegalMovesRequest, _ Language) (*arbiterv1.ListLegalMovesResponse, error) {
	return withGame(ctx, j, req, func(ctx context.Context, game *game) (*arbiterv1.ListLegalMovesResponse, error) {
		var moves []rules.Move
		var uci []string
		var err error
		switch from := req.GetFromSquare(); {
		case req.GetPremoves():
			if uci, err = j.premoves(ctx, game, from); err != nil {
				return nil, err
			}
		case from == "" && req.GetCompact():
			uci = game.LegalUCI()
		case from == "":
			moves = game.LegalMoves()
		case req.GetCompact():
			uci, err = game.LegalUCIFrom(from)
		default:
			moves, err = game.LegalMovesFrom(from)
		}
		if err != nil {
			return nil, apierror.InvalidRequest("fromSquare: %v", err)
		}
		if err := roomToList(ctx, moves); err != nil {
			return nil, err
		}
		return &arbiterv1.ListLegalMovesResponse{LegalMoves: movesToProto(moves), LegalUci: uci, State: game.state(req.GetIncludeBoard())}, nil
	})
}

// ApplyMove judges a move. An illegal move is an answer, not an error.
func (j *Judge) ApplyMove(ctx context.Context, req *arbiterv1.ApplyMoveRequest, language Language) (*arbiterv1.ApplyMoveResponse, error) {
	if req.GetMove() == "" {
		return nil, apierror.InvalidRequest(`move: required; send the move to judge, such as "e4" or "g1f3"`)
	}
	if len(req.GetMove()) > j.limits.MoveBytes {
		return nil, j.moveTooLong("move", req.GetMove())
	}
	color, err := colorFromProto("color", req.GetColor())
	if err != nil {
		return nil, err
	}
	return withGame(ctx, j, req, func(ctx context.Context, game *game) (*arbiterv1.ApplyMoveResponse, error) {
		return j.applyMove(ctx, game, color, req, language)
	})
}

func (j *Judge) applyMove(ctx context.Context, game *game, color rules.Color, req *arbiterv1.ApplyMoveRequest, language Language) (*arbiterv1.ApplyMoveResponse, error) {
	move, err := game.Submit(color, req.GetMove())
	reply := &arbiterv1.ApplyMoveResponse{Legal: err == nil, State: game.state(req.GetIncludeBoard())}
	rejection, rejected := errors.AsType[*rules.Rejection](err)
	if reply.Legal {
		reply.Move, reply.Changes = moveToProto(move), changesToProto(game.Changes())
	} else if rejected {
		reply.Rejection = rejectionToProto(rejection, language.match())
	} else {
		return nil, err
	}
	if req.GetIncludeLegalMoves() && req.GetCompact() {
		reply.LegalUci = game.LegalUCI()
	} else if req.GetIncludeLegalMoves() {
		moves := game.LegalMoves()
		if err := roomToList(ctx, moves); err != nil {
			return nil, err
		}
		reply.LegalMoves = movesToProto(moves)
	}
	// Counting comes last, as a paced call may start again.
	if rejected {
		j.counter.MoveRejected(game.label(), rejection.Reason)
	} else {
		j.counter.MoveAccepted(game.label())
		j.countEnding(game, reply.State)
	}
	return reply, nil
}
