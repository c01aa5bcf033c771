package findings

import (
	"bufio"
	"fmt"
	"strings"
	"unicode"

	"google.golang.org/grpc/status"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/terminal"
)

var csvColumns = []string{
	"file", "line", "column", "game", "white", "black", "event", "round", "date", "kind", "code", "move", "message", "fixes", "source",
}

// CSV is a table with a row for each finding. Source adds the last of the columns.
type CSV struct{ Source bool }

// A csvRow holds its cells by the names of their columns.
type csvRow map[string]any

func (c CSV) columns() []string {
	if c.Source {
		return csvColumns
	}
	return csvColumns[:len(csvColumns)-1]
}

func (c CSV) start(out *bufio.Writer) { fmt.Fprintln(out, strings.Join(c.columns(), ",")) }

func (c CSV) report(out *bufio.Writer, file string, report *arbiterv1.GameReport) {
	add := func(row csvRow) {
		row["file"], row["game"], row["source"] = file, report.GetNumber(), report.GetSource()
		for _, tag := range []string{"White", "Black", "Event", "Round", "Date"} {
			row[strings.ToLower(tag)] = report.GetTags()[tag]
		}
		c.add(out, row)
	}
	if problem := report.GetProblem(); problem != nil {
		var fixes []string
		for _, fix := range problem.GetFixes() {
			fixes = append(fixes, describeFix(fix))
		}
		add(csvRow{
			"line": problem.GetLine(), "column": problem.GetColumn(), "kind": "problem",
			"code": strings.TrimPrefix(problem.GetCode().String(), "PROBLEM_CODE_"), "message": problem.GetMessage(),
			"move": strings.TrimSpace(problem.GetMoveLabel() + " " + problem.GetMove()), "fixes": strings.Join(fixes, ", or "),
		})
	}
	for _, warning := range report.GetWarnings() {
		add(csvRow{
			"line": warning.GetLine(), "column": warning.GetColumn(), "kind": "warning",
			"code": strings.TrimPrefix(warning.GetCode().String(), "WARNING_CODE_"), "message": warning.GetMessage(),
		})
	}
	if isClean(report) {
		add(csvRow{"line": report.GetLine(), "kind": "clean", "message": describeClean(report)})
	}
}

func (c CSV) summary(out *bufio.Writer, file string, summary *arbiterv1.Summary) {
	if summary.GetGames() == 0 {
		c.add(out, csvRow{"file": file, "kind": "warning", "code": "NO_GAME", "message": noGame})
	}
}

func (c CSV) failure(out *bufio.Writer, file string, cause *status.Status) {
	c.add(out, csvRow{"file": file, "kind": "error", "message": cause.Message()})
}

func (CSV) finish(*bufio.Writer, Totals) {}

func (c CSV) add(out *bufio.Writer, row csvRow) {
	cells := make([]string, len(c.columns()))
	for i, column := range c.columns() {
		if value, given := row[column]; given {
			cells[i] = csvCell(fmt.Sprint(value))
		}
	}
	fmt.Fprintln(out, strings.Join(cells, ","))
}

// csvCell differs from package csv in also quoting the other signs at which a spreadsheet may cut a cell.
func csvCell(value string) string {
	text := textCell(value)
	if strings.ContainsAny(value, ",;\t\"\n") || strings.TrimLeftFunc(text, unicode.IsSpace) != text {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// textCell puts an apostrophe before text that a spreadsheet would run as a formula.
func textCell(text string) string {
	text = terminal.PrintableLines(text)
	if strings.IndexAny(strings.TrimSpace(text), "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}
