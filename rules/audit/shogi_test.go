package audit

import (
	"bytes"
	"context"
	"errors"
	"io"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

const (
	kifHead = "先手：甲\n手数----指手---------消費時間--\n"
	kifGame = kifHead + "1 ７六歩(77)\n2 ３四歩(33)\n"
	ki2Game = "先手：甲\n▲７六歩 △３四歩\n"
	usual   = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL"
	csaGame = "V2.2\nPI\n+\n+7776FU\n-3334FU\n"

	emptyRow   = "| ・ ・ ・ ・ ・ ・ ・ ・ ・|\n"
	topRows    = "  ９ ８ ７ ６ ５ ４ ３ ２ １\n+---------------------------+\n| ・ ・ ・ ・v玉 ・ ・ ・ ・|一\n" + emptyRow + "| ・ ・ ・ ・ と ・ ・ ・ ・|三\n"
	kifProblem = topRows + emptyRow + emptyRow + emptyRow + emptyRow + emptyRow + emptyRow + "+---------------------------+\n先手の持駒：金\n"
)

var shogiTests = []struct{ name, text, want string }{
	{"who resigns is to move", kifGame + "3 投了\nまで2手で後手の勝ち", "2 0-1"},
	{"a foul by the other side wins", kifGame + "3 反則勝ち", "2 1-0"},
	{"an interruption decides nothing", kifGame + "3 中断 ( 0:03/00:00:19)", "2 *"},
	{"an ending may be in a program's own words", kifGame + "3 2手で時間切れ ( 0:00/00:00:00)", "2 0-1"},
	{"one that is not known gives no result", kifGame + "3 接続切れ", "2 unterminated@5:7"},
	{"and no move follows it", kifGame + "3 接続切れ\n4 ２六歩(27)", "2 syntax@6:1"},
	{"part of a move is no ending", kifGame + "3 六歩(27)", "2 syntax@5:1"},
	{"an impasse is a draw", kifGame + "3 持将棋", "2 1/2-1/2"},
	{"in a handicap game the second player starts", "手合割：香落ち\n1 ３四歩(33)\n2 投了", "1 0-1"},
	{"the summary is held against the ending", kifGame + "3 投了\nまで2手で先手の勝ち", "2 0-1 result_mismatch@5:1"},
	{"with no ending a game may be cut off", kifGame, "2 unterminated@4:10"},
	{"an illegal move has its column", kifHead + "   1 ７五歩(77)\n   2 投了", "0 1-0 illegal_move@3:6 1. ７五歩(77)"},
	{"a stated piece is held against the board", kifHead + "1 ７六銀(77)\n2 中断", "0 * illegal_move@3:3 1. ７六銀(77)"},
	{"a move that is missing is damage", kifGame + "4 ８四歩(83)", "2 syntax@5:1"},
	{"no line among the moves is passed over", kifGame + "what\n3 投了", "2 syntax@5:1"},
	{"not even one with a NUL", "手数--\n0\x00", "0 syntax@2:1"},
	{"nor are damaged times", kifGame + "3 ２六歩(27) ( 0:0", "2 syntax@5:1"},
	{"no move follows an ending", kifGame + "3 投了\n4 ２六歩(27)", "2 0-1 syntax@6:1"},
	{"a title is skipped", "2026 3月例会\n" + kifGame + "3 投了", "2 0-1 text_skipped@1:1"},
	{"a variation is checked", kifGame + "3 投了\n\n変化：2手\n2 ３五歩(33)", "2 0-1 illegal_variation@8:3"},
	{"its number may be wide", kifGame + "3 投了\n変化：２手\n2 ８四歩(83)", "2 0-1"},
	{"it may pass", kifGame + "3 投了\n変化：2手\n2 パス\n3 ２六歩(27)", "2 0-1"},
	{"it must have a move to replace", kifGame + "3 投了\n変化：4手\n4 ８四歩(83)", "2 0-1 syntax@6:1"},
	{"one in place of the ending does not lengthen the game", kifGame + "3 投了\n変化：3手\n3 ２六歩(27)", "2 0-1"},
	{"a problem has a diagram", "後手の持駒：残り全部\n" + kifProblem + "1 ５二金打\n2 詰み", "1 1-0"},
	{"its moves may go on from any number", kifProblem + "後手番\n58 ４一玉(51)\n59 中断", "1 *"},
	{"a hand may be written loosely", "後手の持ち駒：歩１７、銀\n" + kifProblem + "後手番\n1 ４二銀打\n2 中断", "1 *"},
	{"a diagram has the signs that moves have", strings.Replace(kifProblem, "と", "个", 1) + "1 ５二金打\n2 詰み", "1 1-0"},
	{"a diagram has nine rows", topRows + "1 ５二金打", "0 syntax@3:1"},
	{"of nine squares", strings.Replace(kifProblem, " と", "", 1), "0 syntax@5:1"},
	{"a hand holds no king", "後手の持駒：玉\n" + kifProblem, "0 syntax@1:1"},
	{"an unknown handicap needs a diagram", "手合割：その他\n1 ７六歩(77)", "0 syntax@1:1"},
	{"a handicap may name minishogi", "手合割：五々将棋\n1 ５三歩(54)\n2 中断", "1 *"},
	{"whose hands need a diagram", "手合割：五々将棋\n先手の持駒：金\n1 ５三歩(54)", "0 syntax@1:1"},
	{"as does its second player's start", "手合割：五々将棋\n後手番\n1 ５三歩(54)", "0 syntax@1:1"},
	{"hands are not added to a FEN header", "FEN：" + usual + " b - 1\n先手の持駒：金\n1 ７六歩(77)", "0 syntax@1:1"},
	{"a header may be SFEN, whose b is the first player", "FEN：" + usual + " b - 1\n1 ７六歩(77)\n2 投了", "1 1-0"},
	{"and whose w is the second", "FEN：sfen " + usual + " w -\n1 ３四歩(33)\n2 投了", "1 0-1"},
	{"with no number too", "FEN：" + usual + " b -\n1 ７六歩(77)\n2 投了", "1 1-0"},
	{"or it may be FEN, however untidy", "FEN：" + usual + "[]_B_-_-_0_1\n1 ３四歩(33)\n2 投了", "1 0-1"},
	{"its turn wins over a sign", "$FEN:" + usual + "[] b - - 0 1\n+\n-3334FU\n%TORYO", "1 0-1"},
	{"a board wins over it", "$FEN:" + usual + "[] b - - 0 1\nPI\n+\n+7776FU\n%TORYO", "1 1-0"},
	{"one that says nothing changes nothing", "手合割：香落ち\nFEN：\n1 ３四歩(33)\n2 投了", "1 0-1"},

	{"KI2 ends with its summary", ki2Game + "まで2手で時間切れにより後手の勝ち", "2 0-1"},
	{"which may name the loser", ki2Game + "まで2手で後手の反則負け", "2 1-0"},
	{"or both sides", ki2Game + "まで2手で先手の時間切れにより後手の勝ち", "2 0-1"},
	{"in either order", ki2Game + "まで2手で先手の勝ち（後手の反則）", "2 1-0"},
	{"or leave out a particle", ki2Game + "まで2手で後手勝ち", "2 0-1"},
	{"one that is not understood gives no result", ki2Game + "まで2手で乙の勝ち", "2 unterminated@3:10"},
	{"its count shows that moves are lost", ki2Game + "まで64手で後手の勝ち", "2 syntax@3:1"},
	{"but may take in a foul", ki2Game + "まで3手で後手の反則勝ち", "2 0-1"},
	{"or the moves before a diagram", kifProblem + "▲５二金\nまで71手で先手の勝ち", "1 1-0"},
	{"its moves may touch", "▲７六歩△３四歩▲２二角成△同　銀まで4手で中断", "4 *"},
	{"each has its column", "▲７六歩  △３五歩\nまで2手で中断", "1 * illegal_move@1:7 1... △３五歩"},
	{"and its side", "▲７六歩 ▲３四歩\nまで2手で中断", "1 * illegal_move@1:6 1... ▲３四歩"},

	{"CSA ends with a word", csaGame + "%TORYO", "2 0-1"},
	{"a foul names its side", csaGame + "%-ILLEGAL_ACTION", "2 1-0"},
	{"commas part statements", "N+Smith, J\nPI,+\n+7776FU,T3,-3335FU,T1\n%CHUDAN", "1 * illegal_move@3:12 1... -3335FU"},
	{"pieces are taken off the usual start", "PI82HI22KA\n-\n-7182GI\n%CHUDAN", "1 *"},
	{"only where they stand", "PI82KA\n-", "0 syntax@1:1"},
	{"or placed one by one", "P-51OU\nP+53TO00KI\nP-00AL\n+\n+0052KI\n%TSUMI", "1 1-0"},
	{"a board is given once", "PI,PI\n+", "0 syntax@1:4"},
	{"rows come in order", "P2 * -HI *  *  *  *  * -KA * \n+", "0 syntax@1:1"},
	{"and before the pieces that they would wipe out", "P+55HI\nP1" + strings.Repeat(" * ", 9) + "\n+", "0 syntax@2:1"},
	{"tags have their limit", "PI\n" + strings.Repeat("$A:"+strings.Repeat("b", 1000)+"\n", 70) + "+\n%CHUDAN", "0 * limit_exceeded@67:1 TagBytes"},
	{"an unknown ending is damage", csaGame + "%OOPS", "2 syntax@6:1"},
	{"a move that is cut off is refused", csaGame + "+27\n%CHUDAN", "2 * illegal_move@6:1 2. +27"},
}

func verdicts(reports []Report) (all []string) {
	for _, report := range reports {
		all = append(all, verdict(report))
	}
	return all
}

func TestShogiRecords(t *testing.T) {
	for _, row := range shogiTests {
		t.Run(row.name, func(t *testing.T) {
			wide := []byte{0xFF, 0xFE}
			for _, unit := range utf16.Encode([]rune(row.text)) {
				wide = append(wide, byte(unit), byte(unit>>8))
			}
			for _, text := range []string{row.text, "\uFEFF" + strings.ReplaceAll(row.text, "\n", "\r\n"), string(wide)} {
				reports, _ := checkStream(t, iotest.OneByteReader(strings.NewReader(text)), Options{})
				if got := verdicts(reports); !slices.Equal(got, []string{row.want}) {
					t.Fatalf("got %q, want %q: %+v", got, row.want, reports[0].Problem)
				}
			}
		})
	}
}

func replica(options Options) Remote {
	return func(ctx context.Context, texts []string, _ bool) (answers []Report, err error) {
		games := make([]Game, len(texts))
		for i, text := range texts {
			games[i].PGN = text
		}
		_, err = CheckGames(ctx, games, options, collect(&answers))
		return answers, err
	}
}

func TestADamagedShogiRecordHidesNoOther(t *testing.T) {
	text := kifGame + "?\n" + "\n# the next\n対局ID：7\n" + ki2Game + "まで2手で中断\n" +
		"#KIF\n先手：cut off\n" + "#KIF\n" + kifGame + "3 ２五歩(27)\n4 投了\n" +
		csaGame + "%TORYO\n'well played\n/\n" + "+7776FU\n%TORYO\n" +
		kifGame + strings.Repeat("*long\n", 9000) + neighbour + csaGame + "%CHUDAN"
	options := Options{SuggestFixes: true, Limits: smallLimits}
	reports, _ := checkStream(t, strings.NewReader(text), options)
	want := []string{
		"2 syntax@5:1", "2 *", "0 unterminated@13:11", "2 1-0 illegal_move@19:3 2. ２五歩(27)", "2 0-1", "1 1-0", "0 limit_exceeded@31:1 GameBytes", "4 0-1", "2 *",
	}
	if got := verdicts(reports); !slices.Equal(got, want) {
		t.Fatalf("got  %q\nwant %q", got, want)
	}
	if reports[1].Line != 7 || reports[1].Tags["対局ID"] != "7" {
		t.Errorf("the second game is %+v", reports[1])
	}
	if fixes := reports[3].Fixes; len(fixes) == 0 || fixes[0].SAN != "２六歩(27)" || fixes[0].Place != (Place{Ply: 3, Line: 19, Column: 3}) {
		t.Errorf("the fixes are %+v", fixes)
	}
	options.Remote = replica(options)
	if got, _ := checkStream(t, strings.NewReader(text), options); !reflect.DeepEqual(got, reports) {
		t.Errorf("a replica gives %+v\nwant %+v", got, reports)
	}
}

func TestPGNAfterAShogiRecordIsCutOnlyAtItsTags(t *testing.T) {
	reports, _ := checkStream(t, strings.NewReader(kifGame+"3 投了\n[Round \"1\"]\n\n1. e4 {\n[%clk 1:00:00]} e5 *\n"), Options{})
	if got := verdicts(reports); !slices.Equal(got, []string{"2 0-1", "2 *"}) {
		t.Errorf("got %q", got)
	}
}

func TestPieceLettersAreForPGN(t *testing.T) {
	french, _ := pgn.ParsePieceLetters("fr")
	if _, report := mustImport(t, "P-51OU\nP+18HI\n+\n+1813RY\n%CHUDAN", Options{PieceLetters: french}); verdict(report) != "1 *" {
		t.Errorf("got %s", verdict(report))
	}
}

func TestALongFirstLineIsStillKI2(t *testing.T) {
	options := Options{Decode: func(string, []byte) []byte { return nil }}
	reports, _ := checkStream(t, strings.NewReader("▲７六歩"+strings.Repeat("　", 6000)+"△３四歩まで2手で中断"), options)
	if got := verdicts(reports); !slices.Equal(got, []string{"2 *"}) {
		t.Errorf("got %q", got)
	}
}

func TestPGNUnderATitleIsStillPGN(t *testing.T) {
	for _, title := range []string{"棋戦：例会", "2026 12月", "▲1 round", "-", "N-Z", "V2", "# notes", "'92"} {
		reports, _ := checkStream(t, strings.NewReader(title+"\n"+neighbour), Options{})
		if got := verdicts(reports); !slices.Equal(got, []string{"4 0-1 text_skipped@1:1"}) {
			t.Errorf("under %q: %q", title, got)
		}
	}
}

func TestAShogiRecordGivesWhatItsPGNDoes(t *testing.T) {
	const tags = `[White "甲"] [Date "2026.03.01"] [StartTime "2026/3/1 10:00"] [Variant "Shogi"] `
	for _, row := range []struct{ text, same string }{
		{
			"先手：甲\n開始日時：2026/3/1 10:00\n*序\n1 ７六歩(77) ( 1:05/00:01:05)\n*一\n*二\n2 ３四歩(33)+\n3 投了\n" +
				"変化：3手\n3 ２六歩(27)\n変化：2手\n*前\n2 ８四歩(83)\n3 ６八銀(79)\n4 千日手\n変化：3手\n3 ２六歩(27)",
			tags + "{序} Pc4 {[%emt 0:01:05]} {一\n\n二} Pg6 (Pg6 Ph4) ({前} Pb6 Sd2 {千日手} (Ph4)) 0-1",
		},
		{"N+甲\n$START_TIME:2026/3/1 10:00\nPI\n+\n+7776FU\nT65.5\n'*一\n'二\n%TIME_UP", tags + `[Termination "time forfeit"] Pc4 {[%emt 0:01:05.5]} {一` + "\n\n二} 1-0"},
	} {
		got, _ := mustImport(t, row.text, Options{})
		if want, _ := mustImport(t, row.same, Options{}); !reflect.DeepEqual(got, want) {
			t.Errorf("the tree is %+v\nwant %+v", got, want)
		}
	}
	if _, _, err := Import(t.Context(), kifGame+kifGame, Options{}); !errors.Is(err, ErrSeveralGames) {
		t.Errorf("two games give %v", err)
	}
}

func TestFormatLosesNothingOfAShogiRecord(t *testing.T) {
	bad := kifHead + "1 ７五歩(77)\n*{ [Event \"x\"]\n\n2 投了"
	var out strings.Builder
	formatter := &Formatter{Output: &out}
	for _, text := range []string{bad, neighbour, "# by hand\n" + kifGame + "&mark\n3 投了\nsigned", bad, kifGame + strings.Repeat("*long\n", 9000), neighbour} {
		if _, err := formatter.Format(t.Context(), "in", strings.NewReader(text), Options{Limits: smallLimits}, collect(new([]Report))); err != nil {
			t.Fatal(err)
		}
	}
	for _, kept := range []string{pgntext.OtherFormat + bad + "\n", "%# by hand\n", "%&mark\n", "%signed\n", strings.Repeat("*long\n", 9000)} {
		if !strings.Contains(out.String(), kept) {
			t.Errorf("%.40q is lost", kept)
		}
	}
	reports, summary := checkStream(t, strings.NewReader(out.String()), Options{Limits: smallLimits})
	if summary.Games != 6 || summary.Invalid != 3 || verdict(reports[0]) != "0 1-0 illegal_move@4:3 1. ７五歩(77)" {
		t.Errorf("read again, it gives %q", verdicts(reports))
	}
	if again := format(t, &Formatter{}, out.String(), Options{Limits: smallLimits}); again != out.String() {
		t.Errorf("formatted again, it is\n%.2000s", again)
	}
	if mended := format(t, &Formatter{}, strings.ReplaceAll(out.String(), "７五", "７六"), Options{}); strings.Contains(mended, pgntext.OtherFormat) {
		t.Errorf("mended, it is\n%.2000s", mended)
	}

	formatter.Lossless = true
	if _, err := formatter.Format(t.Context(), "in", strings.NewReader(kifGame), Options{}, collect(new([]Report))); err == nil {
		t.Error("a KIF file may be replaced with PGN")
	}
}

// repeated is a text that is given again and again.
type repeated struct {
	text string
	at   int
}

func (r *repeated) Read(buffer []byte) (int, error) {
	n := copy(buffer, r.text[r.at:])
	r.at = (r.at + n) % len(r.text)
	return n, nil
}

func TestAnEndlessShogiRecordTakesNoMemory(t *testing.T) {
	const size = 16 << 20
	for _, filler := range []string{"*" + strings.Repeat("comment ", 100) + "\n", strings.Repeat("x", 1000)} {
		var before, during runtime.MemStats
		measure := func(stats *runtime.MemStats) { runtime.GC(); runtime.ReadMemStats(stats) }
		measure(&before)
		source := io.MultiReader(strings.NewReader(kifGame), io.LimitReader(&repeated{text: filler}, size),
			readerFunc(func() { measure(&during) }), strings.NewReader("\n"+kifGame+"3 投了"))
		reports, _ := checkStream(t, source, Options{Limits: smallLimits, Decode: func(_ string, text []byte) []byte { return text }})
		if got := verdicts(reports); !slices.Equal(got, []string{"0 limit_exceeded@1:1 GameBytes", "2 0-1"}) || during.HeapAlloc > before.HeapAlloc+size/4 {
			t.Errorf("got %q, with %d bytes in use where there were %d", got, during.HeapAlloc, before.HeapAlloc)
		}
	}
}

func TestShogiGamePastTheLimitOfPliesIsStillReadToItsEnd(t *testing.T) {
	const kifMoves = "1 ７六歩(77)\n2 ３四歩(33)\n3 ２六歩(27)\n4 ８四歩(83)\n5 ２五歩(26)\n6 投了\n"
	for _, text := range []string{
		csaGame + "+2726FU\n-8384FU\n+2625FU\n%TORYO\n",
		"手合割：平手\n" + kifMoves,
		"手合割：平手\n" + kifMoves + "\n変化：5手\n5 １六歩(17)\n\n変化：4手\n4 １四歩(13)\n",
	} {
		for limit := 1; limit <= 5; limit++ {
			reports, _ := checkStream(t, strings.NewReader(text), Options{Limits: Limits{Plies: limit}})
			got := reports[0]
			if refused := got.Problem != nil && got.Problem.Limit == "Plies"; refused != (limit < 5) || got.Plies != limit || got.Result != "1-0" {
				t.Errorf("%q with a limit of %d: %d plies, result %q, problem %+v", text, limit, got.Plies, got.Result, got.Problem)
			}
		}
	}
}

type readerFunc func()

func (f readerFunc) Read([]byte) (int, error) {
	f()
	return 0, io.EOF
}

func FuzzShogiRecord(f *testing.F) {
	for _, row := range shogiTests {
		f.Add(row.text)
	}
	options := Options{Decode: func(_ string, text []byte) []byte { return bytes.ToValidUTF8(text, []byte("\uFFFD")) }}
	f.Fuzz(func(t *testing.T, text string) {
		var whole, bytewise, listed []Report
		summary, err := CheckPGN(t.Context(), strings.NewReader(text), options, collect(&whole))
		if errors.Is(err, pgn.ErrNotPGN) {
			return
		}
		if _, err = CheckPGN(t.Context(), iotest.OneByteReader(strings.NewReader(text)), options, collect(&bytewise)); !reflect.DeepEqual(whole, bytewise) {
			t.Fatalf("read a byte at a time it gives %q and %v, and otherwise %q", verdicts(bytewise), err, verdicts(whole))
		}
		if _, err = CheckGames(t.Context(), []Game{{PGN: text}}, options, collect(&listed)); err != nil {
			t.Fatal(err)
		}
		if summary.Games == 0 || whole[0].Variant != "shogi" {
			return
		}
		formatted := format(t, &Formatter{}, text, options)
		if _, again := checkStream(t, strings.NewReader(formatted), options); summary.Games == 1 && (again.Games != 1 || again.Valid != summary.Valid) {
			t.Fatalf("%+v is formatted as %+v:\n%s", summary, again, formatted)
		}
		if tree, report, err := Import(t.Context(), text, options); err == nil && report.Problem == nil {
			checkExportKeeps(t, tree, "japanese")
		}
	})
}
