package service

import (
	"context"
	"math"
	"strings"
	"sync/atomic"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/judge"
	"github.com/arbiter/arbiter/service/internal/translate"
)

// A remoteCheck replays batches of games on replicas through CheckGames, which is safe to retry.
type remoteCheck struct {
	asked CheckOptions
	local audit.Options
	// callBytes is how much PGN goes in one call. Replicas do not publish their limits, so it is
	// halved whenever one refuses a call for its size.
	callBytes atomic.Int64
}

func newRemoteCheck(asked CheckOptions, local audit.Options) *remoteCheck {
	r := &remoteCheck{asked: asked, local: local}
	r.callBytes.Store(math.MaxInt64)
	return r
}

// replay is an [audit.Remote].
func (r *remoteCheck) replay(ctx context.Context, texts []string, problemsOnly bool) ([]audit.Report, error) {
	var reports []audit.Report
	for done := 0; done < len(texts); {
		part, size := r.nextCall(texts[done:])
		answers, err := r.call(ctx, part, problemsOnly)
		if isTooLarge(err) {
			if len(part) > 1 {
				r.callBytes.Store(min(r.callBytes.Load(), size/2))
				continue
			}
			answers, err = r.replayHere(ctx, part[0], problemsOnly)
		}
		if err != nil {
			return nil, err
		}
		for _, report := range answers {
			report.Number += done
			reports = append(reports, report)
		}
		done += len(part)
	}
	return reports, nil
}

// nextCall returns as many of the first games as fit in a call, and at least one.
func (r *remoteCheck) nextCall(texts []string) (part []string, size int64) {
	room := r.callBytes.Load()
	for i, text := range texts {
		if i > 0 && size+int64(len(text)) > room {
			return texts[:i], size
		}
		size += int64(len(text))
	}
	return texts, size
}

func (r *remoteCheck) call(ctx context.Context, texts []string, problemsOnly bool) ([]audit.Report, error) {
	games := make([]*arbiterv1.GameRecord, len(texts))
	for i, text := range texts {
		games[i] = &arbiterv1.GameRecord{Pgn: text}
	}
	if language := translate.Match(languageOf(ctx)()); language != nil {
		ctx = metadata.AppendToOutgoingContext(ctx, "accept-language", language.Code)
	}
	reply, err := r.asked.Replicas.CheckGames(ctx, &arbiterv1.CheckGamesRequest{
		Games: games, Variant: r.asked.Variant, ProblemsOnly: problemsOnly, IncludeMoves: r.asked.IncludeMoves,
		SuggestFixes: r.asked.SuggestFixes, CheckMarks: r.asked.CheckMarks, PieceLetters: r.asked.PieceLetters, Notation: r.asked.Notation,
	})
	if err != nil {
		return nil, err
	}
	reports := make([]audit.Report, len(reply.GetReports()))
	for i, report := range reply.GetReports() {
		reports[i] = judge.ReportFromProto(report)
	}
	return reports, nil
}

// replayHere judges a game that is too large for any call, so that the output is still that of a local check.
func (r *remoteCheck) replayHere(ctx context.Context, text string, problemsOnly bool) (reports []audit.Report, err error) {
	options := r.local
	options.ProblemsOnly, options.IncludeSource, options.Workers = problemsOnly, false, 1
	_, err = audit.CheckGames(ctx, []audit.Game{{PGN: text}}, options, func(progress audit.Progress) error {
		reports = append(reports, progress.Reports...)
		return nil
	})
	return reports, err
}

// isTooLarge reports whether a call failed for the size of its request or reply, or its number of games.
func isTooLarge(err error) bool {
	refusal := status.Convert(err)
	// gRPC's own refusal of a large message carries no reason.
	return apierror.InfoOf(refusal).GetReason() == string(apierror.ReasonLimitExceeded) ||
		refusal.Code() == codes.ResourceExhausted && strings.Contains(refusal.Message(), "larger than max")
}
