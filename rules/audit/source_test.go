package audit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/audit"
)

func TestASourceComesWithItsComments(t *testing.T) {
	const game = `[Event "E"] 1. e4 1-0`
	tests := []struct {
		name, text string
		want       []string // of each game: what is before it, a bar, and what is after
	}{
		{"none", game + "\n\n" + game, []string{"|", "|"}},
		{"on both sides", "{a} " + game + " {b} ; c\n\n{d}", []string{"{a}|{b} {c} {d}"}},
		{"a blank line parts two games' own", game + "\n{a}\n\n{b}\n" + game, []string{"|{a}", "{b}|"}},
		{"one on a game's first line is its own", game + " {a}\n{b} " + game, []string{"|{a}", "{b}|"}},
		{"above a game with no tags", game + "\n\n{a}\n1. d4 *", []string{"|", "{a}|"}},
		{"a title is none", "Round one\n% note\n{a}\n" + game, []string{"{a}|"}},
		{"long text hides no game", game + " {a}\n\n" + strings.Repeat("some words\n", 500) + game, []string{"|{a}", "|"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var got []string
			options := audit.Options{IncludeSource: true, Limits: audit.Limits{GameBytes: 1000}}
			_, err := audit.CheckPGN(t.Context(), strings.NewReader(test.text), options, func(progress audit.Progress) error {
				for _, report := range progress.Reports {
					got = append(got, report.SourceBefore+"|"+report.SourceAfter)
				}
				return nil
			})
			if err != nil || !slices.Equal(got, test.want) {
				t.Errorf("got %q and %v, want %q", got, err, test.want)
			}
		})
	}
}

func TestCommentsPastTheLimitAreNotLeftOutInSilence(t *testing.T) {
	const game = `[Event "E"] 1. e4 1-0` + "\n\n"
	comments := strings.Repeat("{some words}\n", 100)
	for text, want := range map[string]string{
		comments + game + game:         "1: The comments before",
		game + comments + game:         "2: The comments before",
		game + game + comments:         "2: The comments after",
		game + comments[:13*70] + game: "",
	} {
		var warned string
		options := audit.Options{IncludeSource: true, ProblemsOnly: true, Limits: audit.Limits{GameBytes: 1000}}
		summary, err := audit.CheckPGN(t.Context(), strings.NewReader(text), options, func(progress audit.Progress) error {
			for _, report := range progress.Reports {
				for _, warning := range report.Warnings {
					beginning, _, _ := strings.Cut(warning.Message, " this game pass the limit of 1000 bytes")
					warned += fmt.Sprintf("%d: %s", report.Number, beginning)
				}
			}
			return nil
		})
		if err != nil || summary.Valid != 2 || warned != want {
			t.Errorf("got %q, %+v and %v, want %q", warned, summary, err, want)
		}
	}
}
