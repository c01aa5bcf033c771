package judge

import (
	"context"
	"errors"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/rules/pgn"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

// recordRequest is any request that has a record judged.
type recordRequest interface {
	GetVariant() string
	GetSuggestFixes() bool
	GetCheckMarks() bool
	GetPieceLetters() string
	GetNotation() string
	GetDefinition() string
}

// checkRequest also says what to report.
type checkRequest interface {
	GetProblemsOnly() bool
	GetIncludeMoves() bool
	GetIncludeSource() bool
}

func (j *Judge) auditOptions(ctx context.Context, req recordRequest) (options audit.Options, err error) {
	book, err := j.rulebookFor(ctx, req.GetDefinition())
	if err != nil {
		return options, err
	}
	options = audit.Options{
		Catalog: book.catalog, Limits: j.recordLimits(), Workers: j.limits.BulkWorkers, Slots: j.bulkSlots,
		OnGame:       func(id string, problem audit.ProblemCode) { j.counter.GameChecked(book.label(id), problem) },
		SuggestFixes: req.GetSuggestFixes(), CheckMarks: req.GetCheckMarks(), Notation: req.GetNotation(),
	}
	if book.own != nil {
		options.Pace = new(effort).lap
	}
	if check, ok := req.(checkRequest); ok {
		options.ProblemsOnly, options.IncludeMoves, options.IncludeSource = check.GetProblemsOnly(), check.GetIncludeMoves(), check.GetIncludeSource()
	}
	if options.PieceLetters, err = pgn.ParsePieceLetters(req.GetPieceLetters()); err != nil {
		return options, apierror.InvalidRequest("pieceLetters: %v", err)
	}
	if options.Variant, err = book.forRecords(ctx, req.GetVariant()); err != nil {
		return options, err
	}
	return options, checkError("", options.Validate())
}

func (j *Judge) recordLimits() audit.Limits {
	return audit.Limits{
		PositionBytes: j.limits.PositionBytes, MoveBytes: j.limits.MoveBytes, Plies: j.limits.Plies,
		GameBytes: j.limits.GameBytes, TagBytes: j.limits.TagBytes, VariationDepth: j.limits.VariationDepth,
	}
}

// checkError gives the API's error for a check that stopped. One from the transport stays as it is.
func checkError(prefix string, err error) error {
	switch {
	case errors.Is(err, pgn.ErrNotPGN), errors.Is(err, audit.ErrSeveralGames):
		return apierror.InvalidRequest("%s%v", prefix, err)
	case errors.Is(err, rules.ErrUnknownNotation):
		return unknownNotation(err)
	default:
		return stopError(err)
	}
}
