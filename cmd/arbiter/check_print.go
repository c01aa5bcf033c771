package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"google.golang.org/grpc/status"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// A findingStyle writes what a check finds: for people, as NDJSON or as CSV. Its writer keeps any error.
type findingStyle interface {
	report(file string, report *arbiterv1.GameReport)
	// Each file ends with a summary or a failure.
	summary(file string, summary *arbiterv1.Summary)
	failure(file string, cause *status.Status)
	finish(totals checkTotals)
}

// A checkPrinter prints findings as they come, and says on standard error what concerns a whole file.
type checkPrinter struct {
	style  findingStyle
	out    *bufio.Writer
	errOut io.Writer
}

func newCheckPrinter(out, errOut io.Writer, style func(io.Writer) findingStyle) *checkPrinter {
	buffered := bufio.NewWriterSize(outputWriter{out}, 64<<10)
	return &checkPrinter{style: style(buffered), out: buffered, errOut: errOut}
}

const noGame = "there is no game in this input"

func (p *checkPrinter) reply(file string, reply *arbiterv1.CheckPgnResponse) error {
	for _, report := range reply.GetReports() {
		p.style.report(file, report)
	}
	if summary := reply.GetSummary(); summary != nil {
		p.style.summary(file, summary)
		if summary.GetGames() == 0 {
			p.notice(file, noGame)
		}
	}
	return p.out.Flush()
}

func (p *checkPrinter) notice(file, text string) {
	printLine(p.errOut, "arbiter: %s: %s", file, text)
}

func (p *checkPrinter) unreadable(file string, err error) {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == file {
		err = pathErr.Err // The file is named already.
	}
	p.failure(file, err)
	p.notice(file, status.Convert(err).Message())
}

func (p *checkPrinter) failure(file string, err error) {
	p.style.failure(file, status.Convert(err))
	_ = p.out.Flush() // The error is kept for the next one.
}

func (p *checkPrinter) finish(totals checkTotals) error {
	p.style.finish(totals)
	return p.out.Flush()
}

// An outputError is a failure to write, which is no fault of the file that was being read.
type outputError struct{ error }

// outputWriter gives its writer's errors as outputError.
type outputWriter struct{ io.Writer }

func (w outputWriter) Write(text []byte) (int, error) {
	n, err := w.Writer.Write(text)
	if err != nil {
		return n, outputError{err}
	}
	return n, nil
}

// printLine is the only way that text for people reaches the output, so none does so raw.
func printLine(out io.Writer, format string, args ...any) {
	fmt.Fprintln(out, printable(fmt.Sprintf(format, args...)))
}

func counted[Count int | int32 | int64](count Count, one, many string) string {
	if count == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", count, many)
}

func isClean(report *arbiterv1.GameReport) bool {
	return report.GetValid() && len(report.GetWarnings()) == 0
}

func describeClean(report *arbiterv1.GameReport) string {
	return "valid, " + counted(report.GetPlies(), "ply", "plies") + ", " + cmp.Or(report.GetResult(), "no result")
}

func describeFix(fix *arbiterv1.Fix) string {
	return fmt.Sprintf("%s %s in place of %s", fix.GetMoveLabel(), fix.GetSan(), fix.GetWritten())
}
