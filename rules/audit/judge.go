package audit

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A judge checks one game after another for one worker, reusing its memory: a
// clean game that is not reported allocates nothing.
type judge struct {
	ctx     context.Context
	options *Options
	limits  Limits
	boards  map[*rules.Variant]*rules.Game
	// The variant that was named last, as a file names the same one again and again.
	lastName    string
	lastVariant *rules.Variant

	report   Report
	game     *rules.Game // nil if the game could not start
	playedOn bool        // the main line has passed an automatic draw

	record  pgn.Record // empty for a list of moves
	scanner pgn.Scanner
	tags    []pgn.Tag
	lines   lines
}

func newJudge(ctx context.Context, options *Options) *judge {
	return &judge{ctx: ctx, options: options, limits: options.Limits, boards: map[*rules.Variant]*rules.Game{}}
}

func (j *judge) clear() {
	j.report, j.game, j.playedOn = Report{}, nil, false
	j.record, j.tags = pgn.Record{}, j.tags[:0]
	j.lines = lines{open: j.lines.open[:0]}
}

// place locates a byte offset of the record.
func (j *judge) place(offset, ply int) Place {
	place := Place{Ply: ply}
	if j.record.Line > 0 {
		place.Line, place.Column = j.record.Locate(offset)
	}
	return place
}

// fail records a problem at an offset, unless the game has one already.
func (j *judge) fail(offset int, problem Problem) {
	if j.report.Problem == nil {
		problem.Place = j.place(offset, problem.Ply)
		j.report.Problem = new(problem)
	}
}

func (j *judge) warn(code rules.WarningCode, offset, ply int, message string) {
	if !slices.ContainsFunc(j.report.Warnings, func(given Warning) bool { return given.Code == code }) {
		j.report.Warnings = append(j.report.Warnings, Warning{Code: code, Message: message, Place: j.place(offset, ply)})
	}
}

func (j *judge) replayList(game *Game) {
	j.start(field{text: game.Variant}, field{text: game.Position})
	for _, move := range game.Moves {
		if j.report.Problem != nil {
			break
		}
		j.playMain(move, 0)
	}
	if strings.TrimSpace(game.Result) == "" {
		return
	}
	result, ok := pgn.ParseResult(game.Result)
	if !ok {
		j.fail(0, Problem{Code: Syntax, Message: fmt.Sprintf(
			"The result %q is none of 1-0, 0-1, 1/2-1/2 and *.", clip(game.Result, j.limits.MoveBytes))})
	}
	j.report.Result = result
	j.compareResult(0)
}

// compareResult holds the record's result, given at an offset, against the board.
func (j *judge) compareResult(offset int) {
	recorded := j.report.Result
	if j.report.Problem != nil || recorded == "" || recorded == pgn.NoResult {
		return
	}
	status := j.game.Status()
	if board := pgn.ResultOf(status.Outcome); board != pgn.NoResult && board != recorded {
		j.warn(ResultMismatch, offset, 0, fmt.Sprintf(
			"The record gives %s, but on the board the game ended %s (%s).", recorded, board, inWords(status.Termination)))
	}
}

// describe fills in the parts of a report that cost too much to make for every game.
func (j *judge) describe() {
	report := &j.report
	if len(j.tags) > 0 {
		report.Tags = make(map[string]string, len(j.tags))
		for _, tag := range j.tags {
			// A slice of the stream would keep its neighbours in memory.
			report.Tags[strings.Clone(tag.Name)] = strings.Clone(tag.Value)
		}
	}
	if j.game == nil {
		return
	}
	status := j.game.Status()
	report.Position, report.Outcome, report.Termination = j.game.Position(), status.Outcome, status.Termination
	if j.options.IncludeMoves {
		report.StartPosition, report.Moves = j.game.StartPosition(), j.game.History()
	}
}

func inWords(termination rules.Termination) string {
	return strings.NewReplacer("seventy_", "seventy-", "_", " ").Replace(string(termination))
}

// clip copies the start of text, so that a report does not keep its stream in memory.
func clip(text string, limit int) string { return strings.Clone(core.Clip(text, limit)) }
