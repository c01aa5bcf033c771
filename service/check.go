package service

import (
	"context"
	"errors"
	"strings"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/rules/pgn"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/input"
)

// CheckGames replays a batch of records, and reports on each.
func (s *Service) CheckGames(ctx context.Context, req *arbiterv1.CheckGamesRequest) (*arbiterv1.CheckGamesResponse, error) {
	if (len(req.GetGames()) == 0) == (req.GetPgn() == "") {
		return nil, apierror.InvalidRequest("games, pgn: exactly one of the two must be given")
	}
	options, err := s.auditOptions(checkOptionsOf(req))
	if err != nil {
		return nil, err
	}
	games, err := s.listedGames(req.GetGames())
	if err != nil {
		return nil, err
	}

	reply := new(arbiterv1.CheckGamesResponse)
	const summaryBytes = 32
	replyBytes := summaryBytes
	collect := func(progress audit.Progress) error {
		if progress.Summary.Games > s.limits.BatchGames {
			return s.tooManyGames("pgn")
		}
		for i := range progress.Reports {
			report := reportToProto(&progress.Reports[i])
			if replyBytes += wireSize(report); replyBytes > s.limits.ReplyBytes {
				return apierror.LimitExceeded("the reply would be larger than the limit of %d bytes (--max-reply-bytes); "+
					"send fewer games, set problemsOnly, or use CheckPgn", s.limits.ReplyBytes)
			}
			reply.Reports = append(reply.Reports, report)
		}
		return nil
	}
	var summary audit.Summary
	if len(games) > 0 {
		summary, err = audit.CheckGames(ctx, games, options, collect)
	} else {
		summary, err = audit.CheckPGN(ctx, strings.NewReader(req.GetPgn()), options, collect)
	}
	if err != nil {
		return nil, checkError("pgn: ", err)
	}
	reply.Summary = summaryToProto(summary)
	return reply, nil
}

func (s *Service) listedGames(records []*arbiterv1.GameRecord) ([]audit.Game, error) {
	if len(records) > s.limits.BatchGames {
		return nil, s.tooManyGames("games")
	}
	games := make([]audit.Game, len(records))
	for i, record := range records {
		game := audit.Game{
			ID: record.GetId(), Variant: record.GetVariant(), Position: record.GetPosition(),
			Moves: record.GetMoves(), Result: record.GetResult(), PGN: record.GetPgn(),
		}
		if game.PGN != "" && (game.Position != "" || len(game.Moves) > 0 || game.Result != "") {
			return nil, apierror.InvalidRequest("games[%d].pgn: it takes the place of position, moves and result, so leave those out", i)
		}
		games[i] = game
	}
	return games, nil
}

func (s *Service) tooManyGames(field string) error {
	return apierror.LimitExceeded("%s: more games than the limit of %d for one call (--max-batch-games); CheckPgn takes any number",
		field, s.limits.BatchGames)
}

// wireSize is at most what a report adds to a message.
func wireSize(report *arbiterv1.GameReport) int {
	const tagAndLength = 5
	return tagAndLength + proto.Size(report)
}

// checkRequest is any request that holds the options of a check.
type checkRequest interface {
	GetVariant() string
	GetProblemsOnly() bool
	GetIncludeMoves() bool
	GetIncludeSource() bool
}

func checkOptionsOf(req checkRequest) CheckOptions {
	return CheckOptions{
		Variant: req.GetVariant(), ProblemsOnly: req.GetProblemsOnly(),
		IncludeMoves: req.GetIncludeMoves(), IncludeSource: req.GetIncludeSource(),
	}
}

func (s *Service) auditOptions(asked CheckOptions) (options audit.Options, err error) {
	options = audit.Options{
		ProblemsOnly: asked.ProblemsOnly, IncludeMoves: asked.IncludeMoves, IncludeSource: asked.IncludeSource,
		Limits: audit.Limits{
			PositionBytes: s.limits.PositionBytes, MoveBytes: s.limits.MoveBytes, Plies: s.limits.Plies,
			GameBytes: s.limits.GameBytes, TagBytes: s.limits.TagBytes, VariationDepth: s.limits.VariationDepth,
		},
		Workers: s.limits.BulkWorkers,
		Slots:   s.bulkSlots,
		OnGame:  func(variant string, code audit.ProblemCode) { s.metrics.gameChecked(variant, string(code)) },
	}
	if asked.Replicas != nil {
		options.Remote = onReplicas(asked)
	}
	if strings.TrimSpace(asked.Variant) != "" {
		options.Variant, err = s.lookup(asked.Variant)
	}
	return options, err
}

// checkError gives the API's error for a check that stopped. One from the transport stays as it is.
func checkError(prefix string, err error) error {
	switch {
	case errors.Is(err, pgn.ErrNotPGN), errors.Is(err, input.ErrDamaged):
		return apierror.InvalidRequest("%s%v", prefix, err)
	case errors.Is(err, input.ErrWindowTooLarge):
		return apierror.LimitExceeded("%s%v", prefix, err)
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return status.FromContextError(err).Err()
	default:
		return err
	}
}
