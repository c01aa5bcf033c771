package service

import (
	"context"
	"io"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/input"
	"github.com/arbiter/arbiter/service/internal/translate"
)

// CheckFile is CheckPgn without a transport: it reads a plain, gzip, zstd or bzip2 file, and passes
// each reply to send, on the caller's goroutine. Only a file that was read to its end gets a summary.
func (s *Service) CheckFile(ctx context.Context, file io.Reader, asked CheckOptions, send func(*arbiterv1.CheckPgnResponse) error) error {
	return s.auditFile(ctx, fileAudit{file: file, asked: asked, send: send, run: audit.CheckPGN, readAhead: true})
}

// FormatFile is CheckFile that also has a formatter write the games. The name is the file's in an
// [audit.Duplicate]. Replicas are not used.
func (s *Service) FormatFile(ctx context.Context, formatter *audit.Formatter, name string, file io.Reader,
	asked CheckOptions, send func(*arbiterv1.CheckPgnResponse) error,
) error {
	format := func(ctx context.Context, text io.Reader, options audit.Options, emit func(audit.Progress) error) (audit.Summary, error) {
		return formatter.Format(ctx, name, text, options, emit)
	}
	return s.auditFile(ctx, fileAudit{file: file, asked: asked, send: send, run: format, readAhead: true})
}

// A fileAudit is one pass over a file.
type fileAudit struct {
	file  io.Reader
	asked CheckOptions
	send  func(*arbiterv1.CheckPgnResponse) error
	run   func(context.Context, io.Reader, audit.Options, func(audit.Progress) error) (audit.Summary, error)
	// readAhead is not for an upload, whose error would then wait for the client's next bytes.
	readAhead bool
}

func (s *Service) auditFile(ctx context.Context, a fileAudit) error {
	options, err := s.auditOptions(a.asked)
	if err != nil {
		return err
	}
	if a.asked.Replicas != nil {
		options.Remote = newRemoteCheck(a.asked, options).replay
	}
	plain := input.Open(ctx, a.file, s.limits.WindowBytes)
	defer plain.Close()
	text, err := decoded(plain, a.asked.Encoding)
	if err != nil {
		return err
	}
	if a.readAhead && options.Workers > 1 {
		ahead := input.ReadAhead(text)
		defer ahead.Close()
		text = ahead
	}

	language := languageOf(ctx)
	summary, err := a.run(ctx, text, options, func(progress audit.Progress) error {
		if a.asked.Progress != nil {
			defer a.asked.Progress(progress.Summary.Games)
		}
		return sendReports(progress.Reports, language, a.send)
	})
	if err != nil {
		return checkError("", err)
	}
	return a.send(&arbiterv1.CheckPgnResponse{Summary: summaryToProto(summary)})
}

func decoded(plain io.Reader, name string) (io.Reader, error) {
	if strings.TrimSpace(name) == "" {
		return plain, nil
	}
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return nil, apierror.InvalidRequest("encoding: %s is not the name of an encoding, such as windows-1250", apierror.Quote(name))
	}
	return encoding.NewDecoder().Reader(plain), nil
}

// messageBytes is where a message of reports is cut, well below what a gRPC client accepts.
const messageBytes = 512 << 10

func sendReports(reports []audit.Report, in *translate.Language, send func(*arbiterv1.CheckPgnResponse) error) error {
	for len(reports) > 0 {
		message := new(arbiterv1.CheckPgnResponse)
		for size := 0; len(reports) > 0 && size < messageBytes; reports = reports[1:] {
			report := reportToProto(&reports[0], in)
			message.Reports = append(message.Reports, report)
			size += wireSize(report)
		}
		if err := send(message); err != nil {
			return err
		}
	}
	return nil
}
