package audit

import (
	"context"
	"fmt"

	"github.com/arbiter/arbiter/rules/pgn"
)

// A Remote replays games somewhere else. Each text is the PGN of one game. It
// returns what [CheckGames] reports for them with the check's own options, but
// with this problemsOnly and without sources. It is called from several goroutines.
type Remote func(ctx context.Context, texts []string, problemsOnly bool) ([]Report, error)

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
