package audit

import (
	"reflect"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/pgn"
)

func checkOne(t *testing.T, text string, options Options) Report {
	t.Helper()
	reports, _ := checkStream(t, strings.NewReader(text), options)
	return reports[0]
}

func TestMarks(t *testing.T) {
	tests := []struct{ name, text, want string }{
		{"true marks pass", "1. e4 f5 2. exf5 2... g5 3. Qh5# *", ""},
		{"a missing mark is no fault", "e4 f5 ef5 g5 Qh5 *", ""},
		{"mate is a check too", "f3 e5 g4 Qh4+ *", ""},
		{"en passant is a capture", "e4 a6 e5 d5 exd6 *", ""},
		{"an assessment is no check", "e4+- e5+/= d4+= *", ""},
		{"a variant's own win may be marked as mate", `[Variant "koth"] e3 a6 Ke2 a5 Kd3 a4 Kd4# *`, ""},
		{"Black's move may have White's dot", "1. e4 1. ... e5 2. d4 2. d5 *", ""},
		{"a variation numbers its own moves", "1. e4 e5 (1... c5 2. d4) 2. f4 *", ""},
		{"numbers go on from a position", `[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 5 38"] 38... Kd7 39. e4 *`, ""},

		{"a check must be one", "1. e4+ *", "1. e4+ is marked as a check"},
		{"a mate must be one", "1. e4 f5 2. Qh5# *", "2. Qh5# is marked as mate"},
		{"a capture must take", "1. Nxf3 *", "1. Nxf3 is marked as a capture"},
		{"a variation's marks count", "1. e4 (1. d4+!) *", "1. d4+! is marked as a check"},
		{"a number must be in step", "1. e4 e5 3. Nf3 *", `2. Nf3 is numbered "3."`},
		{"White's move has no three dots", "1... e4 *", `1. e4 is numbered "1..."`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			report := checkOne(t, test.text, Options{CheckMarks: true})
			if test.want == "" && report.clean() {
				return
			}
			if len(report.Warnings) != 1 || report.Warnings[0].Code != WrongMark || test.want == "" || !strings.Contains(report.Warnings[0].Message, test.want) {
				t.Errorf("got %s, %+v; want %q", verdict(report), report.Warnings, test.want)
			}
			if unasked := checkOne(t, test.text, Options{}); !unasked.clean() {
				t.Errorf("unasked, got %s", verdict(unasked))
			}
		})
	}
}

func TestPieceLettersAreNeverGuessed(t *testing.T) {
	const text = "1. e4 e5 2. Sf3 (2. Lc4) Sc6 3. Te2 *"
	refusal := checkOne(t, text, Options{}).Problem
	for _, want := range []string{refusal.Rejection.Message, "--piece-letters", "da, de, "} {
		if refusal.Ply != 3 || !strings.Contains(refusal.Message, want) || strings.Contains(refusal.Message, "fr") {
			t.Errorf("got %+v, want it to hold %q", refusal, want)
		}
	}
	german, _ := pgn.ParsePieceLetters("de")
	if got, want := verdict(checkOne(t, text, Options{PieceLetters: german})), "4 * illegal_move@1:33 3. Te2"; got != want {
		t.Errorf("in German, got %s, want %s", got, want)
	}
}

func TestAFixHasTheRecordsLettersAndSigns(t *testing.T) {
	french, _ := pgn.ParsePieceLetters("fr")
	fixes := checkOne(t, "1. h4 e5 2. Th5!? a6 3. Te3 *", Options{SuggestFixes: true, PieceLetters: french}).Fixes
	if len(fixes) == 0 || fixes[0].SAN != "Rh3" || fixes[0].Text != "Th3!?" {
		t.Errorf("got %+v, want Rh3 as Th3!? first", fixes)
	}
}

func TestAFixHasFigurinesIfTheRecordDoes(t *testing.T) {
	for _, text := range []string{"1. e4 e5 2. ♘h3 a6 3. ♘xe5 a5 4. ♘xf7 *", "1. e4 e5 2. f3 a6 3. ♞xe5 a5 4. ♞xf7 *"} {
		if fixes := checkOne(t, text, Options{SuggestFixes: true}).Fixes; len(fixes) == 0 || fixes[0].SAN != "Nf3" || fixes[0].Text != "♘f3" {
			t.Errorf("%s: got %+v, want Nf3 as ♘f3 first", text, fixes)
		}
	}
}

func TestFixesPointAtTheRecord(t *testing.T) {
	german, _ := pgn.ParsePieceLetters("de")
	options := Options{SuggestFixes: true, PieceLetters: german}
	want := Fix{Place: Place{Ply: 3, Line: 2, Column: 4}, MoveLabel: "2.", Written: "Sh3", SAN: "Nf3", Text: "Sf3"}
	if got := checkOne(t, "1. e4 (1. d4 d5) e5\n2. Sh3 a6 3. Sxe5 a5 4. Sxf7 *", options).Fixes; len(got) == 0 || got[0] != want {
		t.Errorf("in PGN, got %+v, want %+v first", got, want)
	}
	var reports []Report
	games := []Game{{Moves: strings.Fields("e4 e5 Sh3 a6 Sxe5 a5 Sxf7")}}
	want.Place = Place{Ply: 3}
	if _, err := CheckGames(t.Context(), games, options, collect(&reports)); err != nil || !reflect.DeepEqual(reports[0].Fixes[:1], []Fix{want}) {
		t.Errorf("in a list, got %+v, %v", reports, err)
	}
}
