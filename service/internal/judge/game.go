package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// gameRequest is any request that describes a game.
type gameRequest interface {
	GetVariant() string
	GetPosition() string
	GetMoves() []string
	GetPlayOn() bool
	GetReceived() []string
	GetNotation() string
	GetDefinition() string
}

// withGame lends answer the request's game, with its moves played and its pieces received.
// A game of the request's own definition is [paced], so answer may be stopped midway and called again.
func withGame[Reply any](ctx context.Context, j *Judge, req gameRequest, answer func(context.Context, *game) (*Reply, error)) (*Reply, error) {
	return withUnplayedGame(ctx, j, req, func(ctx context.Context, g *game) (*Reply, error) {
		for i, move := range req.GetMoves() {
			if err := cmp.Or(illegalHistory(i, move, g.Push(move)), abandonedAt(ctx, i)); err != nil {
				return nil, err
			}
		}
		if err := g.receive(req); err != nil {
			return nil, err
		}
		return answer(ctx, g)
	})
}

// withUnplayedGame is withGame for a handler that plays the moves itself.
func withUnplayedGame[Reply any](ctx context.Context, j *Judge, req gameRequest, answer func(context.Context, *game) (*Reply, error)) (*Reply, error) {
	return paced(ctx, j, req.GetDefinition(), func(ctx context.Context) (*Reply, error) {
		g, err := j.startGame(ctx, req)
		if err != nil {
			return nil, err
		}
		defer g.release()
		return answer(ctx, g)
	})
}

// receive hands the game the pieces that have come from the other board.
func (g *game) receive(req gameRequest) error {
	g.longest = g.Plies()
	if err := g.Receive(req.GetReceived()...); err != nil {
		return apierror.InvalidRequest("received: %s", causeOf(err, rules.ErrInvalidReceipt))
	}
	return nil
}

// abandonedAt looks, now and then in a long history, whether the caller has left.
func abandonedAt(ctx context.Context, ply int) error {
	const pliesBetweenLooks = 64
	if (ply+1)%pliesBetweenLooks != 0 || ctx.Err() == nil {
		return nil
	}
	return apierror.Interrupted(ctx.Err())
}

// startGame returns the request's game before its first move. The caller releases it.
func (j *Judge) startGame(ctx context.Context, req gameRequest) (*game, error) {
	book, err := j.rulebookFor(ctx, req.GetDefinition())
	if err != nil {
		return nil, err
	}
	variant, err := book.lookup(req.GetVariant())
	if err != nil {
		return nil, err
	}
	if err := j.checkGameLimits(req); err != nil {
		return nil, err
	}
	if err := book.makeRoom(ctx, variant); err != nil {
		return nil, err
	}
	var pool *sync.Pool
	if book.own == nil {
		pool = j.pools.of(variant)
	}
	g, err := borrow(pool, variant, req.GetNotation(), req.GetPosition())
	if errors.Is(err, rules.ErrUnknownNotation) {
		return nil, unknownNotation(err)
	} else if err != nil {
		return nil, apierror.New(apierror.InvalidArgument, apierror.ReasonInvalidPosition, "position: %s", causeOf(err, rules.ErrInvalidPosition))
	}
	if book.own != nil {
		e := effortOf(ctx)
		g.SetPace(func() error { return e.spend(ctx, 1) })
	}
	g.book, g.playOn = book, req.GetPlayOn()
	g.SetPlayOn(g.playOn)
	return g, nil
}

func (j *Judge) checkGameLimits(req gameRequest) error {
	if size := len(req.GetPosition()); size > j.limits.PositionBytes {
		return apierror.LimitExceeded("position: %d bytes, and the limit is %d (%v)", size, j.limits.PositionBytes, limit.PositionBytes)
	}
	if count := len(req.GetMoves()); count > j.limits.Plies {
		return limit.TooManyMoves(count, j.limits.Plies)
	}
	for i, move := range req.GetMoves() {
		if len(move) > j.limits.MoveBytes {
			return j.moveTooLong(fmt.Sprintf("moves[%d]", i), move)
		}
	}
	return nil
}

func (j *Judge) moveTooLong(field, move string) error {
	return apierror.LimitExceeded("%s: %d bytes, and the limit for one move is %d (%v)", field, len(move), j.limits.MoveBytes, limit.MoveBytes)
}

func unknownNotation(err error) error {
	return apierror.InvalidRequest("notation: %s", causeOf(err, rules.ErrUnknownNotation))
}

// causeOf returns the text of err without that of the sentinel, which the field's name says already.
func causeOf(err, sentinel error) string {
	return strings.TrimPrefix(err.Error(), sentinel.Error()+": ")
}

// illegalHistory returns the error for moves[index], if the game refused it with err.
func illegalHistory(index int, move string, err error) error {
	rejection, ok := errors.AsType[*rules.Rejection](err)
	if !ok {
		return err
	}
	return apierror.WithMetadata(apierror.InvalidArgument, apierror.ReasonIllegalHistory,
		map[string]string{"ply": strconv.Itoa(index + 1), "move": move, "rejection": rejectionReasons[rejection.Reason].String()},
		fmt.Sprintf("moves[%d] %s: %s", index, apierror.Quote(move), rejection.Message))
}
