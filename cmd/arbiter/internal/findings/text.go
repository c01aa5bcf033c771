package findings

import (
	"bufio"
	"cmp"
	"fmt"
	"strings"

	"google.golang.org/grpc/status"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/source"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/terminal"
)

// Text is lines for people. Each starts with a place that an editor can go to.
type Text struct{}

func (Text) start(*bufio.Writer) {}

func (Text) report(out *bufio.Writer, file string, report *arbiterv1.GameReport) {
	game := fmt.Sprintf("game %d (%s - %s)", report.GetNumber(),
		cmp.Or(report.GetTags()["White"], "?"), cmp.Or(report.GetTags()["Black"], "?"))
	if problem := report.GetProblem(); problem != nil {
		at := game
		if problem.GetMove() != "" {
			at += ", " + problem.GetMoveLabel() + " " + problem.GetMove()
		}
		printLine(out, "%s:%d:%d: %s: %s", file, problem.GetLine(), problem.GetColumn(), at, problem.GetMessage())
		for _, fix := range problem.GetFixes() {
			printLine(out, "%s:%d:%d: %s: try %s", file, fix.GetLine(), fix.GetColumn(), game, describeFix(fix))
		}
	}
	for _, warning := range report.GetWarnings() {
		printLine(out, "%s:%d:%d: %s: warning: %s", file, warning.GetLine(), warning.GetColumn(), game, warning.GetMessage())
	}
	if isClean(report) {
		printLine(out, "%s:%d: %s: %s", file, report.GetLine(), game, describeClean(report))
	}
	if report.GetSource() != "" {
		text := strings.Trim(report.GetSourceBefore()+"\n"+report.GetSource()+"\n"+report.GetSourceAfter(), "\n")
		fmt.Fprintf(out, "\n%s\n\n", terminal.PrintableLines(text))
	}
}

func (Text) summary(*bufio.Writer, string, *arbiterv1.Summary) {}

func (Text) failure(*bufio.Writer, string, *status.Status) {}

func (Text) finish(out *bufio.Writer, totals Totals) {
	if totals.Files == 0 {
		return
	}
	printLine(out, "%s in %s: %d valid, %d invalid, %d with warnings.",
		Counted(totals.Games, "game", "games"), Counted(totals.Files, "file", "files"),
		totals.Games-totals.Invalid, totals.Invalid, totals.WithWarnings)
	if totals.PassedOver > 0 {
		printLine(out, "Passed over %s not named %s.", Counted(totals.PassedOver, "file", "files"), source.Endings)
	}
	if totals.Unreadable > 0 {
		printLine(out, "Incomplete: this leaves out %s that could not be read.", Counted(totals.Unreadable, "file", "files"))
	}
}
