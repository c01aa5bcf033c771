package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/fair"
	"github.com/arbiter/arbiter/rules/pgn"
)

func (j *judge) do(b *batch) (err error) {
	if j.options.Remote != nil {
		b.reports, err = j.checkRemotely(b)
		return err
	}
	if !j.options.ProblemsOnly {
		b.reports = make([]Report, 0, len(b.items))
	}
	for i := range b.items {
		if err := fair.Yield(j.ctx); err != nil {
			return err
		}
		if j.check(&b.items[i], b.first+i) {
			b.reports = append(b.reports, j.report)
		}
	}
	return nil
}

// check judges one game, and reports whether j.report is wanted.
func (j *judge) check(game *item, number int) bool {
	j.clear()
	switch list := game.game; {
	case list == nil:
		j.replayRecord(game.record, "")
	case list.PGN != "":
		j.replayRecord(j.wholeRecord(list.PGN), list.Variant)
	default:
		j.replayList(list)
	}
	if j.options.OnGame != nil {
		var code ProblemCode
		if j.report.Problem != nil {
			code = j.report.Problem.Code
		}
		j.options.OnGame(j.report.Variant, code)
	}
	if j.options.ProblemsOnly && j.report.clean() && j.record.Skipped == nil {
		return false
	}
	j.describe()
	if problem := j.report.Problem; j.options.SuggestFixes && problem != nil && problem.Code == IllegalMove {
		j.suggestFixes()
	}
	if game.game != nil {
		j.report.ID = game.game.ID
	}
	j.annotate(&j.report, j.record, number)
	return true
}

func (j *judge) wholeRecord(text string) pgn.Record {
	record := pgn.Record{Text: text, Line: 1, Column: 1}
	if len(text) > j.limits.GameBytes {
		record.Text, record.Truncated = clip(text, min(j.limits.GameBytes, j.limits.TagBytes)), true
	}
	return record
}

// annotate adds what a game's own text cannot tell.
func (j *judge) annotate(report *Report, record pgn.Record, number int) {
	report.Number = number
	if j.options.IncludeSource {
		report.Source = strings.Clone(record.Text)
		if kept := record.Kept; kept != nil {
			report.SourceBefore, report.SourceAfter = commentsIn(kept.Before), commentsIn(kept.After)
		}
	}
	skipped := record.Skipped
	if skipped == nil {
		return
	}
	side, at := "before", 0
	if skipped.Line > record.Line || skipped.Line == record.Line && skipped.Column > record.Column {
		side, at = "after", len(report.Warnings)
	}
	message := fmt.Sprintf("Text %s this game is not PGN and was skipped, starting %q.", side, skipped.Excerpt)
	if skipped.Excerpt == "" {
		message = fmt.Sprintf("The comments %s this game pass the limit of %d bytes for a game, and its source lacks the rest of them.", side, j.limits.GameBytes)
	}
	report.Warnings = slices.Insert(report.Warnings, at, Warning{
		Code:    TextSkipped,
		Message: message,
		Place:   Place{Line: skipped.Line, Column: skipped.Column},
	})
}

// commentsIn writes the comments of some text between games, and leaves out the rest.
func commentsIn(text string) string {
	var comments pgn.Builder
	notes, _, _ := pgn.NotesBetweenGames(text)
	for _, note := range notes {
		if note.Kind == pgn.Comment {
			comments.Note(note)
		}
	}
	return string(comments.Bytes())
}
