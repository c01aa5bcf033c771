package service

import (
	"context"
	"errors"
	"strings"

	"google.golang.org/grpc/status"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/rules/pgn"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/input"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// CheckOptions are the options of [Service.CheckFile]. All but Replicas and Progress are those of CheckPgn.
type CheckOptions struct {
	Variant       string
	ProblemsOnly  bool
	IncludeMoves  bool
	IncludeSource bool
	// Replicas, if set, replay the games, in as many calls at once as Limits.BulkWorkers.
	// The replies are the same as without them.
	Replicas arbiterv1.RulesServiceClient
	// Progress, if set, is told now and then how many games have been checked.
	Progress func(games int)

	SuggestFixes bool
	CheckMarks   bool
	// PieceLetters is a name that [pgn.ParsePieceLetters] reads.
	PieceLetters string
	// Encoding is a name of the WHATWG Encoding Standard, such as "windows-1250".
	Encoding string
}

// recordRequest is any request that has a record judged.
type recordRequest interface {
	GetVariant() string
	GetSuggestFixes() bool
	GetCheckMarks() bool
	GetPieceLetters() string
}

func recordOptionsOf(req recordRequest) CheckOptions {
	return CheckOptions{
		Variant: req.GetVariant(), SuggestFixes: req.GetSuggestFixes(), CheckMarks: req.GetCheckMarks(), PieceLetters: req.GetPieceLetters(),
	}
}

// checkRequest also says what to report.
type checkRequest interface {
	recordRequest
	GetProblemsOnly() bool
	GetIncludeMoves() bool
	GetIncludeSource() bool
}

func checkOptionsOf(req checkRequest) CheckOptions {
	options := recordOptionsOf(req)
	options.ProblemsOnly, options.IncludeMoves, options.IncludeSource = req.GetProblemsOnly(), req.GetIncludeMoves(), req.GetIncludeSource()
	return options
}

func (s *Service) auditOptions(asked CheckOptions) (options audit.Options, err error) {
	options = audit.Options{
		Catalog:      s.catalog,
		ProblemsOnly: asked.ProblemsOnly, IncludeMoves: asked.IncludeMoves, IncludeSource: asked.IncludeSource,
		SuggestFixes: asked.SuggestFixes, CheckMarks: asked.CheckMarks,
		Limits:  s.recordLimits(),
		Workers: s.limits.BulkWorkers,
		Slots:   s.bulkSlots,
		OnGame:  func(variant string, code audit.ProblemCode) { s.metrics.gameChecked(variant, string(code)) },
	}
	if options.PieceLetters, err = pgn.ParsePieceLetters(asked.PieceLetters); err != nil {
		return options, apierror.InvalidRequest("pieceLetters: %v", err)
	}
	if strings.TrimSpace(asked.Variant) != "" {
		options.Variant, err = s.lookup(asked.Variant)
	}
	return options, err
}

func (s *Service) recordLimits() audit.Limits {
	return audit.Limits{
		PositionBytes: s.limits.PositionBytes, MoveBytes: s.limits.MoveBytes, Plies: s.limits.Plies,
		GameBytes: s.limits.GameBytes, TagBytes: s.limits.TagBytes, VariationDepth: s.limits.VariationDepth,
	}
}

// checkError gives the API's error for a check that stopped. One from the transport stays as it is.
func checkError(prefix string, err error) error {
	switch {
	case errors.Is(err, pgn.ErrNotPGN), errors.Is(err, input.ErrDamaged), errors.Is(err, audit.ErrSeveralGames):
		return apierror.InvalidRequest("%s%v", prefix, err)
	case errors.Is(err, input.ErrWindowTooLarge):
		return apierror.LimitExceeded("%s%v (%v); raise that, or unpack it with zstd -d --long=31 first", prefix, err, limit.WindowBytes)
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return status.FromContextError(err).Err()
	default:
		return err
	}
}
