package service

import (
	"context"
	"io"
	"strings"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/service/internal/input"
	"github.com/arbiter/arbiter/service/internal/judge"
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
	// Notation is one of a variant's own, such as "ucci", for the games that have it.
	Notation string
}

// CheckFile is CheckPgn without a transport: it reads a plain, gzip, zstd or bzip2 file, and passes
// each reply to send, on the caller's goroutine. Only a file that was read to its end gets a summary.
func (s *Service) CheckFile(ctx context.Context, file io.Reader, asked CheckOptions, send func(*arbiterv1.CheckPgnResponse) error) error {
	return s.auditFile(ctx, audit.CheckPGN, file, asked, send)
}

// FormatFile is CheckFile that also has a formatter write the games. The name is the file's in an
// [audit.Duplicate]. Replicas are not used.
func (s *Service) FormatFile(ctx context.Context, formatter *audit.Formatter, name string, file io.Reader,
	asked CheckOptions, send func(*arbiterv1.CheckPgnResponse) error,
) error {
	format := func(ctx context.Context, text io.Reader, options audit.Options, emit func(audit.Progress) error) (audit.Summary, error) {
		if formatter.Lossless && strings.TrimSpace(asked.Encoding) != "" {
			text = input.ExposeLosses(text)
		}
		return formatter.Format(ctx, name, text, options, emit)
	}
	return s.auditFile(ctx, format, file, asked, send)
}

func (s *Service) auditFile(ctx context.Context, pass judge.Pass, file io.Reader, asked CheckOptions, send func(*arbiterv1.CheckPgnResponse) error) error {
	request := &arbiterv1.CheckPgnRequest{
		Variant: asked.Variant, ProblemsOnly: asked.ProblemsOnly, IncludeMoves: asked.IncludeMoves, IncludeSource: asked.IncludeSource,
		SuggestFixes: asked.SuggestFixes, CheckMarks: asked.CheckMarks, PieceLetters: asked.PieceLetters, Encoding: asked.Encoding,
		Notation: asked.Notation,
	}
	return asStatus(s.judge.AuditFile(ctx, judge.File{Content: file, Options: request, Pass: asked.around(pass), Send: send, ReadAhead: true}, languageOf(ctx)))
}

// around adds to a pass the two options that CheckPgn does not have.
func (o CheckOptions) around(pass judge.Pass) judge.Pass {
	return func(ctx context.Context, text io.Reader, options audit.Options, emit func(audit.Progress) error) (audit.Summary, error) {
		if o.Replicas != nil {
			options.Remote = newRemoteCheck(o, options).replay
		}
		return pass(ctx, text, options, func(progress audit.Progress) error {
			if o.Progress != nil {
				defer o.Progress(progress.Summary.Games)
			}
			return emit(progress)
		})
	}
}
