//go:build !js || arbiter_grpc

package judge

import (
	"context"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/input"
	"github.com/arbiter/arbiter/service/internal/limit"
	"github.com/arbiter/arbiter/service/internal/translate"
)

// A Pass goes through the text of a file, as [audit.CheckPGN] does.
type Pass func(context.Context, io.Reader, audit.Options, func(audit.Progress) error) (audit.Summary, error)

// File is a file to audit, and what to do with it.
type File struct {
	Content io.Reader                  // plain or compressed
	Options *arbiterv1.CheckPgnRequest // its chunk is not read
	Pass    Pass
	Send    func(*arbiterv1.CheckPgnResponse) error
	// ReadAhead is not for an upload, whose error would then wait for the client's next bytes.
	ReadAhead bool
}

// AuditFile sends a file's reports, and then its summary if it was read to its end.
func (j *Judge) AuditFile(ctx context.Context, file File, language Language) error {
	options, err := j.auditOptions(ctx, file.Options)
	if err != nil {
		return err
	}
	if options.Pace != nil {
		// A file may be of any length, so its games only take turns, and stop when the caller leaves.
		options.Pace = func() error { return nil }
	}
	plain := input.Open(ctx, file.Content, j.limits.WindowBytes)
	defer plain.Close()
	text, err := decoded(plain, file.Options.GetEncoding())
	if err != nil {
		return err
	}
	if strings.TrimSpace(file.Options.GetEncoding()) == "" {
		options.Decode = decodeOwn
	}
	if file.ReadAhead && options.Workers > 1 {
		ahead := input.ReadAhead(text)
		defer ahead.Close()
		text = ahead
	}

	in := language.match()
	summary, err := file.Pass(ctx, text, options, func(progress audit.Progress) error {
		return sendReports(progress.Reports, in, file.Send)
	})
	if err != nil {
		return fileError(err)
	}
	return file.Send(&arbiterv1.CheckPgnResponse{Summary: summaryToProto(summary)})
}

// fileError is checkError for a file, which may be an archive.
func fileError(err error) error {
	switch {
	case errors.Is(err, input.ErrDamaged):
		return apierror.InvalidRequest("%v", err)
	case errors.Is(err, input.ErrWindowTooLarge):
		return apierror.LimitExceeded("%v (%v); raise that, or unpack it with zstd -d --long=31 first", err, limit.WindowBytes)
	default:
		return checkError("", err)
	}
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

// decodeOwn reads text in the encoding of its format.
func decodeOwn(name string, text []byte) []byte {
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return text
	}
	plain, _ := encoding.NewDecoder().Bytes(text) // It writes U+FFFD for what it cannot read.
	return plain
}

// messageBytes is where a message of reports is cut, well below what a gRPC client accepts.
const messageBytes = 512 << 10

func sendReports(reports []audit.Report, in *translate.Language, send func(*arbiterv1.CheckPgnResponse) error) error {
	for len(reports) > 0 {
		message := new(arbiterv1.CheckPgnResponse)
		for size := 0; len(reports) > 0 && size < messageBytes; reports = reports[1:] {
			report := reportToProto(&reports[0], in)
			message.Reports = append(message.Reports, report)
			size += reportSize(report)
		}
		if err := send(message); err != nil {
			return err
		}
	}
	return nil
}

// reportSize is a little more than wireSize, which would take longer over a game's tags than printing them does.
func reportSize(report *arbiterv1.GameReport) int {
	const framing = 12 // of a tag, its name and its value
	tags := report.GetTags()
	report.Tags = nil
	size := wireSize(report)
	report.Tags = tags
	for name, value := range tags {
		size += framing + len(name) + len(value)
	}
	return size
}
