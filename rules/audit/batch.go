package audit

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/fair"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A Remote replays games somewhere else. Each text is the PGN of one game. It
// returns what [CheckGames] reports for them with the check's own options, but
// with this problemsOnly and without sources. It is called from several goroutines.
type Remote func(ctx context.Context, texts []string, problemsOnly bool) ([]Report, error)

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
	if skipped.TooLong {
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

func (j *judge) checkRemotely(b *batch) ([]Report, error) {
	items, problemsOnly := b.items, j.options.ProblemsOnly
	// A game that is too long ends its batch, and is refused here without being sent.
	last := &items[len(items)-1]
	if last.record.Truncated {
		items = items[:len(items)-1]
	}
	texts := make([]string, len(items))
	for i, game := range items {
		texts[i] = game.record.Text
		// Skipped text puts a warning on a game that is otherwise clean.
		problemsOnly = problemsOnly && game.record.Skipped == nil
	}

	var answers, reports []Report
	if len(texts) > 0 {
		var err error
		if answers, err = j.options.Remote(j.ctx, texts, problemsOnly); err != nil {
			return nil, err
		}
	}
	for _, report := range answers {
		if report.Number < 1 || report.Number > len(items) {
			return nil, fmt.Errorf("got a report on game %d of a batch of %d", report.Number, len(items))
		}
		record := items[report.Number-1].record
		relocate(&report, record)
		j.annotate(&report, record, b.first+report.Number-1)
		if !j.options.ProblemsOnly || !report.clean() {
			reports = append(reports, report)
		}
	}
	if last.record.Truncated && j.check(last, b.first+len(items)) {
		reports = append(reports, j.report)
	}
	return reports, nil
}

// relocate turns places within a record's text into places in its stream.
func relocate(report *Report, record pgn.Record) {
	shift := func(place *Place) {
		if place.Line == 1 {
			place.Column += record.Column - 1
		}
		if place.Line > 0 {
			place.Line += record.Line - 1
		}
	}
	report.Line += record.Line - 1
	if report.Problem != nil {
		shift(&report.Problem.Place)
	}
	for i := range report.Fixes {
		shift(&report.Fixes[i].Place)
	}
	for i := range report.Warnings {
		shift(&report.Warnings[i].Place)
	}
}
