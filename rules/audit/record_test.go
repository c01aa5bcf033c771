package audit

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pgn"
)

func collect(reports *[]Report) func(Progress) error {
	return func(progress Progress) error {
		*reports = append(*reports, progress.Reports...)
		return nil
	}
}

func checkStream(t *testing.T, source io.Reader, options Options) (reports []Report, summary Summary) {
	t.Helper()
	summary, err := CheckPGN(t.Context(), source, options, collect(&reports))
	if err != nil {
		t.Fatal(err)
	}
	return reports, summary
}

// verdict is a report in a few words: plies, result, then problem and warnings as code@line:column.
func verdict(report Report) string {
	words := []string{fmt.Sprint(report.Plies), report.Result}
	if problem := report.Problem; problem != nil {
		words = append(words, fmt.Sprintf("%s@%d:%d", problem.Code, problem.Line, problem.Column), problem.MoveLabel, problem.Move, problem.Limit)
	}
	for _, warning := range report.Warnings {
		words = append(words, fmt.Sprintf("%s@%d:%d", warning.Code, warning.Line, warning.Column))
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

const (
	foolsMate = "1. f3 e5 2. g4 Qh4# "
	shuffle   = "Nf3 Nf6 Ng1 Ng8 "
	fivefold  = shuffle + shuffle + shuffle + shuffle
	random960 = `[FEN "bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1"]`
	locked    = `[FEN "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1"]`
	neighbour = "[Event \"Next\"]\n[White \"José\"]\n\n" + foolsMate + "0-1\n"
)

var smallLimits = Limits{Plies: 24, GameBytes: 600, TagBytes: 200, VariationDepth: 3, PositionBytes: 80}

var recordTests = []struct{ name, text, want string }{
	{"a clean game has nothing to tell", foolsMate + "0-1", "4 0-1"},
	{"a forfeit has no moves", `[Event ""] 1-0`, "0 1-0"},
	{"a double forfeit has no result", `[Result "0-0"] 0-0`, "0 *"},
	{"a FEN tag needs no SetUp, in any case", `[fen "4k3/8/8/8/8/8/4P3/4K3 b - - 5 38"] Kd7 e5 *`, "1 * illegal_move@1:46 39. e5"},
	{"an empty FEN or Variant tag says nothing", `[FEN ""] [Variant "?"] e4 *`, "1 *"},

	{"a result may touch its move", "1. f3 e5 2. g4 Qh4#0-1", "4 0-1"},
	{"in any spelling", "1. e4 e5 2. Nf3!?½-½", "3 1/2-1/2"},
	{"and with no sign between", "1. e4 e51:0", "2 1-0"},

	{"an illegal move has its place", "1. e4 {é}\n1... Ke7 2. d4 1-0", "1 1-0 illegal_move@2:6 1... Ke7"},
	{"an unreadable move is never skipped", "1. e4 e5 2. Hf3 *", "2 * illegal_move@1:13 2. Hf3"},
	{"no move follows mate", foolsMate + "3. a3 *", "4 * illegal_move@1:24 3. a3"},
	{"the main line has no null move", "1. e4 -- *", "1 * illegal_move@1:7 1... --"},
	{"an unknown variant is a problem", `[Event ""] [Variant "Go"] 1. e4 *`, "0 * unknown_variant@1:12"},
	{"an invalid position is a problem", `[FEN "8/8 w"] 1. e4 *`, "0 * invalid_position@1:1"},

	{"a variation replaces the move before it", "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5 (2... Nf6)) d6) (1... e6) 2. Nf3 *", "3 *"},
	{"a variation may open with another", "1. e4 e5 ((1... c5) 1... e6) 2. Nf3 *", "3 *"},
	{"a variation may come before any move", "1. (d4 d5) e4 *", "1 *"},
	{"a variation may hold no move", "1. e4 (=) ({idea}) e5 *", "2 *"},
	{"a variation may replace a mate", foolsMate + "(2... d5 3. a3) 0-1", "4 0-1"},
	{"a variation may end with a result", "1. f3 e5 2. e4 (2. g4 Qh4# 0-1) d5 *", "4 *"},
	{"a variation may have null moves", "1. e4 e5 (1... -- (1... d5) 2. d4 Z0 3. d5) 2. Nf3 *", "3 *"},
	{"a side in check has no null move", "1. e4 f5 2. Qh5+ g6 (2... --) *", "4 * illegal_variation@1:27"},
	{"an illegal variation warns once and spoils nothing", "1. e4 e5 (1... d5 2. Ke3 (2. a3) a6) (1... Ke7) 2. Nf3 *", "3 * illegal_variation@1:22"},
	{"play after a draw in a variation is no warning", "e4 (" + fivefold + "e4) e5 *", "2 *"},

	{"play after a draw warns once", fivefold + shuffle + "e4 1-0", "21 1-0 played_after_draw@1:65"},
	{"a variation does not hide play after a draw", "Nf3 (e4) " + fivefold[4:] + "e4 *", "17 * played_after_draw@1:70"},
	{"an illegal move after a draw is illegal", fivefold + "e5 *", "16 * illegal_move@1:65 9. e5"},
	{"the board may contradict the result", foolsMate + "1-0", "4 1-0 result_mismatch@1:21"},
	{"the closing result wins over the tag", `[Result "1-0"] e4 0-1`, "1 0-1 result_mismatch@1:19"},
	{"a star does not contradict the board", foolsMate + "*", "4 *"},
	{"a closing star does not hide the tag's result", `[Result "1-0"] e4 *`, "1 * result_mismatch@1:19"},
	{"a star in the tag does not hide the closing result", `[Result "*"] e4 1-0`, "1 1-0 result_mismatch@1:17"},
	{"a Result tag must be readable", `[Result "1-1"] e4 *`, "1 * result_mismatch@1:1"},
	{"a Result tag may say that it is unknown", `[Result "?"] e4 1-0`, "1 1-0"},
	{"a forfeit is a win", `[Result "-/+"] -/+`, "0 0-1"},
	{"a penalty score is neither a win nor a draw", `[Result "0-½"] e4 0-1/2`, "1 *"},
	{"a penalty score contradicts a draw", `[Result "1/2-0"] e4 1/2-1/2`, "1 1/2-1/2 result_mismatch@1:21"},
	{"a bare king could not have won", `[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] 0-1`, "0 0-1 result_mismatch@1:41"},
	{"its opponent could", `[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] 1-0`, "0 1-0"},
	{"nobody wins a dead position, though moves may pass through it", locked + " Kd1 Kd8 1-0", "2 1-0 result_mismatch@1:61"},
	{"a dead position is a draw", locked + " Kd1 1/2-1/2", "1 1/2-1/2"},
	{"without a closing result the tag counts", `[Result "1:0"] e4`, "1 1-0 unterminated@1:18"},
	{"a title is told", "Round one\n1. e4 *", "1 * text_skipped@1:1"},
	{"rights that hold only in Chess960 make it that", random960 + " O-O *", "1 * variant_assumed@1:1"},
	{"From Position names no castling", `[Variant "From Position"]` + random960 + " O-O *", "1 * variant_assumed@1:26"},
	{"wild/fr is Chess960", `[Variant "wild/fr"]` + random960 + " O-O *", "1 *"},
	{"wild/5 is chess from a position", `[Variant "wild/5"] [FEN "RNBKQBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbkqbnr w - - 0 1"] Nc6 *`, "1 *"},
	{"wild/1 is chess while the kings are at home", `[Variant "wild/1"] [FEN "r3k3/8/8/8/8/8/8/R3K3 w Qq - 0 1"] O-O-O *`, "1 *"},
	{"castling from the d-file is no game of ours", `[Variant "wild/0"] [FEN "r2k4/8/8/8/8/8/8/R3K3 w Qq - 0 1"] *`, "0 * unknown_variant@1:1"},
	{"SetUp without FEN is the cause of a refused move", `[SetUp "1"] [FEN "?"] e4 Ng6 *`, "1 * invalid_position@1:26 1... Ng6"},
	{"SetUp without FEN does not spoil a legal game", `[SetUp "1"] e4 *`, "1 *"},
	{"a named variant is never second-guessed", `[Variant "Standard"]` + random960 + " *", "0 * rights_dropped@1:21"},

	{"an unclosed tag is damage", "[Site \"Cut\n[Result \"*\"]\n1. e4 *", "0 * syntax@1:1"},
	{"an unclosed comment is damage", "1. e4 {oh e5 1-0", "1 syntax@1:7"},
	{"an unclosed variation is damage", "1. e4 (1. d4 d5 1-0", "1 syntax@1:7"},
	{"an unopened variation is the cause of its moves", "1. e4 1. d4) e5 *", "1 * syntax@1:12"},
	{"an unopened comment is the cause of its words", "1. e4 good} e5 *", "1 * syntax@1:11"},

	{"plies are limited", fivefold + fivefold + "*", "24 * limit_exceeded@1:97 13. Nf3 Plies played_after_draw@1:65"},
	{"plies are limited in a variation too", "e4 (" + fivefold + fivefold + ") *", "1 * limit_exceeded@1:101 13. Nf3 Plies"},
	{"depth is limited", "e4 ((((d4)))) *", "1 limit_exceeded@1:7 VariationDepth"},
	{"a move is limited", "1. " + strings.Repeat("e", 33) + " *", "0 * limit_exceeded@1:4 1. " + strings.Repeat("e", 32) + " MoveBytes"},
	{"a position is limited", `[FEN "` + strings.Repeat("8", 81) + `"] *`, "0 * limit_exceeded@1:1 PositionBytes"},
	{"tags are limited", `[Site "` + strings.Repeat("x", 200) + `"] *`, "0 * limit_exceeded@1:1 TagBytes"},
	{"a game is limited", `[Result "1-0"] e4 {` + strings.Repeat("x", 5000) + "} 1-0", "0 1-0 limit_exceeded@1:1 GameBytes"},
}

func TestRecords(t *testing.T) {
	for _, test := range recordTests {
		t.Run(test.name, func(t *testing.T) {
			reports, _ := checkStream(t, strings.NewReader(test.text+"\n\n"+neighbour), Options{Limits: smallLimits})
			var got []string
			for _, report := range reports {
				got = append(got, verdict(report))
			}
			if want := []string{test.want, "4 0-1"}; !slices.Equal(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestReportDescribesTheGame(t *testing.T) {
	got, _ := checkStream(t, strings.NewReader("\n"+neighbour), Options{IncludeMoves: true, IncludeSource: true})
	want := []Report{{
		Number: 1, Line: 2, Tags: map[string]string{"Event": "Next", "White": "José"}, Variant: "standard",
		Plies: 4, Position: "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3",
		Outcome: rules.BlackWins, Termination: rules.Checkmate, Result: "0-1",
		StartPosition: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
		Moves:         []string{"f2f3", "e7e5", "g2g4", "d8h4"}, Source: strings.TrimSpace(neighbour),
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestListedGames(t *testing.T) {
	tests := []struct {
		name string
		game Game
		want string
	}{
		{"a list needs no result", Game{Moves: []string{"e4"}}, "1"},
		{"an illegal move has no line", Game{Moves: []string{"e4", "e4"}, Result: "½"}, "1 1/2-1/2 illegal_move@0:0 1... e4"},
		{"a result must be readable", Game{Result: "won"}, "0 syntax@0:0"},
		{"a variant must be known", Game{Variant: "go", Moves: []string{"e4"}}, "0 unknown_variant@0:0"},
		{"a game may be PGN", Game{PGN: "1. e4\r\n1... e4 *"}, "1 * illegal_move@2:6 1... e4"},
		{"that PGN holds one game", Game{PGN: "1. e4 * 1. d4 *"}, "1 * syntax@1:12"},
		{"that PGN is limited", Game{PGN: strings.Repeat(" ", 601)}, "0 limit_exceeded@1:1 GameBytes"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var reports []Report
			test.game.ID = test.name
			if _, err := CheckGames(t.Context(), []Game{test.game}, Options{Limits: smallLimits}, collect(&reports)); err != nil {
				t.Fatal(err)
			}
			if got := verdict(reports[0]); got != test.want || reports[0].ID != test.name {
				t.Errorf("got %q with id %q, want %q", got, reports[0].ID, test.want)
			}
		})
	}
}

func TestCleanGameIsCheckedWithoutAllocating(t *testing.T) {
	judge := newJudge(t.Context(), &Options{ProblemsOnly: true, Limits: Limits{}.withDefaults()}, nil)
	game := item{record: pgn.Record{Line: 1, Column: 1,
		Text: "[Event \"A\"]\n[Variant \"Standard\"]\n[Result \"1-0\"]\n\n1. e4 {good} e5 (1... c5 2. Nf3) 2. Nf3!? $1 Nc6 1-0"}}
	allocations := testing.AllocsPerRun(10, func() {
		if judge.check(&game, 1) {
			t.Fatalf("the game was reported: %s", verdict(judge.report))
		}
	})
	if allocations != 0 {
		t.Errorf("a clean game allocates %v times", allocations)
	}
}
