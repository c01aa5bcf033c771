// Package findings prints what a check finds: for people, as NDJSON or as CSV.
package findings

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"google.golang.org/grpc/status"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/terminal"
)

// A Style is a form of the output. It ignores errors, which the Printer's buffer keeps.
type Style interface {
	start(out *bufio.Writer)
	report(out *bufio.Writer, file string, report *arbiterv1.GameReport)
	// Each file ends with a summary or a failure.
	summary(out *bufio.Writer, file string, summary *arbiterv1.Summary)
	failure(out *bufio.Writer, file string, cause *status.Status)
	finish(out *bufio.Writer, totals Totals)
}

// Totals count the games of the files that were read to their end.
type Totals struct {
	Games, Invalid, WithWarnings         int64
	Files, Empty, Unreadable, PassedOver int
}

// A Printer counts and prints findings as they come, and says on standard error what concerns a whole file.
type Printer struct {
	Totals Totals

	style  Style
	out    *bufio.Writer
	errOut io.Writer
}

// NewPrinter returns a Printer that has written nothing yet.
func NewPrinter(out, errOut io.Writer, style Style) *Printer {
	p := &Printer{style: style, out: bufio.NewWriterSize(out, 64<<10), errOut: errOut}
	style.start(p.out)
	return p
}

const noGame = "there is no game in this input"

// Reply prints the next findings of a file.
func (p *Printer) Reply(file string, reply *arbiterv1.CheckPgnResponse) error {
	for _, report := range reply.GetReports() {
		p.style.report(p.out, file, report)
	}
	if summary := reply.GetSummary(); summary != nil {
		p.style.summary(p.out, file, summary)
		p.Totals.Files++
		p.Totals.Games += int64(summary.GetGames())
		p.Totals.Invalid += int64(summary.GetInvalid())
		p.Totals.WithWarnings += int64(summary.GetWithWarnings())
		if summary.GetGames() == 0 {
			p.Totals.Empty++
			p.Notice(file, noGame)
		}
	}
	return p.Flush()
}

// Line prints a line for people among the findings, with the next Flush.
func (p *Printer) Line(format string, args ...any) { printLine(p.out, format, args...) }

// Flush returns the first error in printing, now or earlier.
func (p *Printer) Flush() error { return p.out.Flush() }

// Notice tells of a whole file.
func (p *Printer) Notice(file, text string) { printLine(p.errOut, "arbiter: %s: %s", file, text) }

// Unreadable ends a file that could not be read, in a run that goes on.
func (p *Printer) Unreadable(file string, err error) {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == file {
		err = pathErr.Err // The file is named already.
	}
	p.Totals.Unreadable++
	p.Failure(file, err)
	p.Notice(file, status.Convert(err).Message())
}

// Failure ends a file at which the run stops.
func (p *Printer) Failure(file string, err error) {
	p.style.failure(p.out, file, status.Convert(err))
	_ = p.Flush() // The error is kept for the next one.
}

// Finish prints the totals.
func (p *Printer) Finish() error {
	p.style.finish(p.out, p.Totals)
	return p.Flush()
}

// printLine is the only way that text for people reaches the output, so none does so raw.
func printLine(out io.Writer, format string, args ...any) {
	fmt.Fprintln(out, terminal.Printable(fmt.Sprintf(format, args...)))
}

// Counted words a number of things.
func Counted[Count int | int32 | int64](count Count, one, many string) string {
	if count == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", count, many)
}

func isClean(report *arbiterv1.GameReport) bool {
	return report.GetValid() && len(report.GetWarnings()) == 0
}

func describeClean(report *arbiterv1.GameReport) string {
	return "valid, " + Counted(report.GetPlies(), "ply", "plies") + ", " + cmp.Or(report.GetResult(), "no result")
}

func describeFix(fix *arbiterv1.Fix) string {
	return fmt.Sprintf("%s %s in place of %s", fix.GetMoveLabel(), fix.GetSan(), fix.GetWritten())
}
