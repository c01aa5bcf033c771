package audit

import (
	"slices"
	"strings"
	"testing"
)

func TestACommaJoinsTheDuckOnlyInAGameThatHasOne(t *testing.T) {
	for text, want := range map[string][]string{
		"[Variant \"Duck\"]\n\n1. e4,d5 e5,d4 (1... a6,a5) 2. Nf3!, a3 {hm} Nc6,e3 *": {"e2e4,e4d5", "e7e5,e5d4", "g1f3,f3a3", "b8c6,c6e3"},
		"[Variant \"Duck Chess\"]\n\n1. e2e4,e4d5, e7e5,e5d4*":                        {"e2e4,e4d5", "e7e5,e5d4"},
		"[Variant \"Seirawan\"]\n\n1. Nf3/H Nf6/E! 2. g1h3 *":                         {"g1f3h", "g8f6e", "g1h3"},
		"[Variant \"Duck\"]\n\n1. e4@d5 e5,D4 2. Nf3,\r\na3 *":                        {"e2e4,e4d5", "e7e5,e5d4", "g1f3,f3a3"},
		"1. e4,d5 2. e5,d4 *": {"e2e4", "d7d5", "e4e5", "d5d4"},
	} {
		reports, _ := checkStream(t, strings.NewReader(text), Options{IncludeMoves: true})
		report := reports[0]
		if report.Problem != nil || !slices.Equal(report.Moves, want) {
			t.Errorf("%s\nis read as %v, with the problem %+v", text, report.Moves, report.Problem)
		}
	}
}
