package service

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"google.golang.org/grpc/codes"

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
}

// game is a request's game, on loan from its variant's pool until release.
type game struct {
	*rules.Game
	playOn bool
	pool   *gamePool
}

// mostPooledPlies keeps the pools small: a game holds on to the memory of the longest line it has played.
const mostPooledPlies = 1000

func (g *game) release() {
	if g.Plies() <= mostPooledPlies {
		g.pool.idle.Put(g)
	}
}

// gamePool reuses the memory of one variant's games.
type gamePool struct{ idle sync.Pool }

func (p *gamePool) get(variant *rules.Variant, position string) (*game, error) {
	if g, ok := p.idle.Get().(*game); ok {
		if err := g.Reset(position); err != nil {
			g.release()
			return nil, err
		}
		return g, nil
	}
	fresh, err := variant.NewGame(position)
	if err != nil {
		return nil, err
	}
	return &game{Game: fresh, pool: p}, nil
}

// loadGame returns the request's game with its moves played. The caller releases it.
func (s *Service) loadGame(req gameRequest) (*game, error) {
	g, err := s.startGame(req)
	if err != nil {
		return nil, err
	}
	for i, move := range req.GetMoves() {
		if err := g.Push(move); err != nil {
			g.release()
			return nil, illegalHistory(i, move, err)
		}
	}
	return g, nil
}

// startGame returns the request's game before its first move. The caller releases it.
func (s *Service) startGame(req gameRequest) (*game, error) {
	variant, err := s.lookup(req.GetVariant())
	if err != nil {
		return nil, err
	}
	if err := s.checkGameLimits(req); err != nil {
		return nil, err
	}
	g, err := s.games[variant].get(variant, req.GetPosition())
	if err != nil {
		return nil, apierror.New(codes.InvalidArgument, apierror.ReasonInvalidPosition, "position: %s", causeOf(err, rules.ErrInvalidPosition))
	}
	g.playOn = req.GetPlayOn()
	g.SetPlayOn(g.playOn)
	return g, nil
}

// lookup returns the variant that a request's variant field names.
func (s *Service) lookup(name string) (*rules.Variant, error) {
	variant, err := s.catalog.Lookup(name)
	if err != nil {
		return nil, apierror.New(codes.InvalidArgument, apierror.ReasonUnknownVariant, "variant: %v", err)
	}
	return variant, nil
}

func (s *Service) checkGameLimits(req gameRequest) error {
	if size := len(req.GetPosition()); size > s.limits.PositionBytes {
		return apierror.LimitExceeded("position: %d bytes, and the limit is %d (%v)", size, s.limits.PositionBytes, limit.PositionBytes)
	}
	if count := len(req.GetMoves()); count > s.limits.Plies {
		return limit.TooManyMoves(count, s.limits.Plies)
	}
	for i, move := range req.GetMoves() {
		if len(move) > s.limits.MoveBytes {
			return s.moveTooLong(fmt.Sprintf("moves[%d]", i), move)
		}
	}
	return nil
}

func (s *Service) moveTooLong(field, move string) error {
	return apierror.LimitExceeded("%s: %d bytes, and the limit for one move is %d (%v)", field, len(move), s.limits.MoveBytes, limit.MoveBytes)
}

// causeOf returns the text of err without that of the sentinel, which the field's name says already.
func causeOf(err, sentinel error) string {
	return strings.TrimPrefix(err.Error(), sentinel.Error()+": ")
}

// illegalHistory returns the error for moves[index], which the game refused with err.
func illegalHistory(index int, move string, err error) error {
	rejection, ok := errors.AsType[*rules.Rejection](err)
	if !ok {
		return err
	}
	return apierror.WithMetadata(codes.InvalidArgument, apierror.ReasonIllegalHistory,
		map[string]string{"ply": strconv.Itoa(index + 1), "move": move, "rejection": rejectionReasons[rejection.Reason].String()},
		fmt.Sprintf("moves[%d] %s: %s", index, apierror.Quote(move), rejection.Message))
}
