package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"google.golang.org/grpc/status"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// textFindings are lines for people. Each starts with a place that an editor can go to.
type textFindings struct{ out io.Writer }

func (t textFindings) report(file string, report *arbiterv1.GameReport) {
	game := fmt.Sprintf("game %d (%s - %s)", report.GetNumber(),
		cmp.Or(report.GetTags()["White"], "?"), cmp.Or(report.GetTags()["Black"], "?"))
	if problem := report.GetProblem(); problem != nil {
		at := game
		if problem.GetMove() != "" {
			at += ", " + problem.GetMoveLabel() + " " + problem.GetMove()
		}
		printLine(t.out, "%s:%d:%d: %s: %s", file, problem.GetLine(), problem.GetColumn(), at, problem.GetMessage())
		for _, fix := range problem.GetFixes() {
			printLine(t.out, "%s:%d:%d: %s: try %s", file, fix.GetLine(), fix.GetColumn(), game, describeFix(fix))
		}
	}
	for _, warning := range report.GetWarnings() {
		printLine(t.out, "%s:%d:%d: %s: warning: %s", file, warning.GetLine(), warning.GetColumn(), game, warning.GetMessage())
	}
	if isClean(report) {
		printLine(t.out, "%s:%d: %s: %s", file, report.GetLine(), game, describeClean(report))
	}
	if source := report.GetSource(); source != "" {
		fmt.Fprintf(t.out, "\n%s\n\n", printableLines(source))
	}
}

func (textFindings) summary(string, *arbiterv1.Summary) {}

func (textFindings) failure(string, *status.Status) {}

func (t textFindings) finish(totals checkTotals) {
	if totals.files == 0 {
		return
	}
	printLine(t.out, "%s in %s: %d valid, %d invalid, %d with warnings.",
		counted(totals.games, "game", "games"), counted(totals.files, "file", "files"),
		totals.games-totals.invalid, totals.invalid, totals.withWarnings)
	if totals.passedOver > 0 {
		printLine(t.out, "Passed over %s not named %s.", counted(totals.passedOver, "file", "files"), pgnEndings)
	}
	if totals.unreadable > 0 {
		printLine(t.out, "Incomplete: this leaves out %s that could not be read.", counted(totals.unreadable, "file", "files"))
	}
}

// printableLines is printable for text whose lines are to stay lines.
func printableLines(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\t", " "), "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	return strings.Join(lines, "\n")
}
