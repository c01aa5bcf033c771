package audit

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pgn"
)

func format(t *testing.T, formatter *Formatter, text string, options Options) string {
	t.Helper()
	var out strings.Builder
	formatter.Output = &out
	if _, err := formatter.Format(t.Context(), "in", strings.NewReader(text), options, collect(new([]Report))); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

const unknownTags = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n"

// brief leaves out the tags that say nothing.
func brief(text string) string {
	return strings.NewReplacer(unknownTags, "", "[Result \"*\"]\n\n", "").Replace(strings.TrimSuffix(text, "\n\n"))
}

const annotated = "{a}\n[Result \"*\"] 1.e4!? {b} (1.d4 $2 {c}) e5 * {d}"

const onePawn = "[Result \"*\"]\n[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/P7/4K3 w - - 0 1\"]\n"

var formatTests = []struct {
	name       string
	formatter  Formatter
	text, want string
}{
	{name: "moves become SAN, with numbers", text: "e2e4 f5 ♕h5 *", want: "1. e4 f5 2. Qh5+ *"},
	{name: "notes and variations stay", text: annotated, want: "{a}\n\n1. e4 $5 {b} (1. d4 $2 {c}) 1... e5 * {d}"},
	{name: "comments stay apart, and as they are", text: "e4 {x [%clk 1]} {} ; y }\n% z\n*", want: "1. e4 {x [%clk 1]} {} {y &rbrace;}\n% z\n*"},
	{name: "text between games stays", text: "3. Runde\n---\ne4 * resigns\n\n; a\nd4 *\n\n{end}", want: "% 3. Runde\n% ---\n\n1. e4 *\n% resigns\n\n{a} 1. d4 *\n\n{end}"},
	{name: "a variation's result is a comment", text: "e4 (d4 1-0) *", want: "1. e4 (1. d4 {1-0}) *"},
	{name: "every tag stays", text: `[A "1"] [Best? "a\"b"] [A "2"] *`, want: "[Result \"*\"]\n[A \"1\"]\n[Best? \"a\\\"b\"]\n[A \"2\"]\n\n*"},
	{name: "a FEN gets its SetUp", text: locked + " *", want: "[Result \"*\"]\n[SetUp \"1\"]\n" + locked + "\n\n*"},
	{name: "a SetUp follows its FEN", text: `[setup "0"]` + locked + " *", want: "[Result \"*\"]\n[SetUp \"1\"]\n" + locked + "\n\n*"},
	{name: "or the lack of one", text: `[SetUp "1"] [FEN "?"] *`, want: "[Result \"*\"]\n[SetUp \"0\"]\n\n*"},
	{name: "a short FEN is completed", text: `[FEN "4k3/8/8/8/8/8/P7/4K3"] *`, want: onePawn + "\n*"},
	{name: "an untidy one is tidied", text: `[fen " 4k3/8/8/8/8/8/P7/4K3_w_-_-_0_1"] *`, want: onePawn + "\n*"},
	{name: "EPD's operations stay", text: `[FEN "4k3/8/8/8/8/8/P7/4K3 w - - bm a4;"] *`,
		want: strings.Replace(onePawn, "[FEN", "[EarlierFEN \"4k3/8/8/8/8/8/P7/4K3 w - - bm a4;\"]\n[FEN", 1) + "\n*"},
	{name: "with no semicolon too", text: `[FEN "4k3/8/8/8/8/8/P7/4K3 w - - bm a4"] *`,
		want: strings.Replace(onePawn, "[FEN", "[EarlierFEN \"4k3/8/8/8/8/8/P7/4K3 w - - bm a4\"]\n[FEN", 1) + "\n*"},
	{name: "an assumed variant is named", text: random960 + " *", want: "[Result \"*\"]\n[SetUp \"1\"]\n" + random960 + "\n[Variant \"Chess960\"]\n\n*"},
	{name: "the last of a repeated tag counts", text: `[Black "A"] [BLACK "B"] [black "?"] [Result "1-0"] [Result "*"] *`,
		want: strings.Replace(unknownTags, `Black "?"`, `Black "B"`, 1) + "[Result \"*\"]\n[EarlierBlack \"A\"]\n[EarlierResult \"1-0\"]\n\n*"},
	{name: "a game with no tags keeps its first comment", text: "Title\n{a} {b}\n\ne4 * {c}\n{d} d4 *\n\n{e}\ne5 *", want: "% Title\n\n{a} {b} 1. e4 * {c}\n\n{d} 1. d4 *\n\n{e}\ne5 *"},
	{name: "stray text does not become a game", text: "e5 * {a} 2.\n[Result \"*\"] d4 *", want: "e5 * {a}\n\n% 2.\n\n1. d4 *"},
	{name: "its paragraphs stay apart", text: "a\nb\n\n\nc\ne4 *", want: "% a\n% b\n\n% c\n\n1. e4 *"},
	{name: "a mended game loses the line that ended it", text: "e4 e5\n% {end of game}\n\nd4 *", want: "1. e4 e5 *\n\n1. d4 *"},
	{name: "and the result that was for other programs", text: "[Result \"1-0\"] e4 e5\r\n% {end of game}\r\n*\r\n", want: "[Result \"1-0\"]\n\n1. e4 e5 1-0"},
	{name: "even if it has been given its own", text: "e4 e5 *\n% {end of game}\n*\n\nd4 *", want: "1. e4 e5 *\n\n1. d4 *"},
	{name: "a tag that matters is named as standard", text: `[result "+/-"] [variant "?"]`, want: "[Result \"1-0\"]\n[Variant \"?\"]\n\n{+/-} 1-0"},
	{name: "a result is spelled as standard", text: `[Result "½"] e4`, want: "[Result \"1/2-1/2\"]\n\n1. e4 1/2-1/2"},
	{name: "results that differ are not settled", text: `[Result "1-0"] e4 0-1`, want: "[Result \"1-0\"]\n\n1. e4 0-1"},
	{name: "a forfeit is still told", text: `[Result "+:-"] +:-`, want: "[Result \"1-0\"]\n\n{+:-} 1-0"},
	{name: "so is a penalty score", text: "e4 1/2-0", want: "[Result \"1/2-0\"]\n\n1. e4 *"},
	{name: "a bad game is copied as it stands", text: "1.e4  e4 * {x}\n1.d4(Ke2)*\nc4 *", want: "1.e4  e4 * {x}\n\n1.d4(Ke2)*\n\n1. c4 *"},
	{name: "a game that is too long is copied whole", text: "1. " + strings.Repeat(shuffle, 9000) + "*\n\n1.e4 *", want: "1. " + strings.Repeat(shuffle, 9000) + "*\n% {end of game}\n\n1. e4 *"},

	{"comments are stripped", Formatter{StripComments: true}, annotated, "1. e4 $5 (1. d4 $2) 1... e5 *"},
	{"variations are stripped", Formatter{StripVariations: true}, annotated, "{a}\n\n1. e4 $5 {b} 1... e5 * {d}"},
	{"signs are stripped", Formatter{StripNAGs: true}, annotated, "{a}\n\n1. e4 {b} (1. d4 {c}) 1... e5 * {d}"},
}

func TestFormat(t *testing.T) {
	for _, test := range formatTests {
		t.Run(test.name, func(t *testing.T) {
			options := Options{Limits: Limits{GameBytes: 5000}}
			got := format(t, &test.formatter, test.text, options)
			if brief(got) != test.want {
				t.Errorf("got  %.300q\nwant %.300q", brief(got), test.want)
			}
			if again := format(t, &test.formatter, got, options); again != got {
				t.Errorf("a second pass makes %.300q of %.300q", again, got)
			}
		})
	}
}

func TestFormatWritesWhatTheOptionsSaid(t *testing.T) {
	atomic, _ := rules.Lookup("atomic")
	german, _ := pgn.ParsePieceLetters("de")
	got := format(t, &Formatter{}, "1. Sf3 *", Options{Variant: atomic, PieceLetters: german})
	if want := "[Result \"*\"]\n[Variant \"Atomic\"]\n\n1. Nf3 *"; brief(got) != want {
		t.Errorf("got %q, want %q", brief(got), want)
	}
}

func TestFormatSetsBadGamesAsideInOrder(t *testing.T) {
	var text, wantGood, wantBad, bad strings.Builder
	for i := range 2 * batchGames {
		fmt.Fprintf(&text, "e4 {%d} *\ne5 {%[1]d} *\n", i)
		fmt.Fprintf(&wantGood, "1. e4 {%d} *\n\n", i)
		fmt.Fprintf(&wantBad, "e5 {%d} *\n\n", i)
	}
	good := format(t, &Formatter{Rejects: &bad}, text.String(), Options{Workers: 4})
	if brief(good) != brief(wantGood.String()) || bad.String() != wantBad.String() {
		t.Errorf("got %.200q and %.200q", good, bad.String())
	}
}

// Each of these is a bad game that the end of its file may cut short.
var badGames = []string{
	"1. e4 e4", "e5 *", "1. d4 d4 1-0", "1. e4 {oh e5 1-0", "{oh", "1. e4 (1. d4", "1. e4 (1. d4 1-0", "1. e4 e4 ; so", "1. e4 e4 2.", "e5 }",
	`[White "A`, `[White`, `[FEN "8"]`, `[Event "E"] [Variant "Go"]`, `[Site "S"] e5 {x}`, `[Result "0-0"] e5 0-0`, `[Result "+/-"] e5 +/- {x}`,
	"1. " + strings.Repeat(shuffle, 200) + "*", "1. e4 {" + strings.Repeat(" long", 700),
}

func TestBadGamesNeverRunTogether(t *testing.T) {
	options := Options{Limits: smallLimits, IncludeSource: true, Workers: 1}
	describe := func(text string) (games []string) {
		reports, _ := checkStream(t, strings.NewReader(text), options)
		for _, report := range reports {
			games = append(games, fmt.Sprint(report.Problem.Code, " ", len(report.Warnings), " ", report.Source))
		}
		return games
	}
	for _, first := range badGames {
		for _, second := range badGames {
			text := format(t, &Formatter{}, first, options) + format(t, &Formatter{}, second, options)
			if got, want := describe(text), append(describe(first), describe(second)...); !slices.Equal(got, want) || !strings.HasPrefix(text, first) {
				t.Errorf("%.200q reads as %.200q, want %.200q", text, got, want)
			}
			if again := format(t, &Formatter{}, text, options); again != text {
				t.Errorf("a second pass makes %.200q of %.200q", again, text)
			}
		}
	}
}

func TestLosslessRefusesBytesThatAreNoCharacter(t *testing.T) {
	for text, want := range map[string]string{
		"e4 *\n[White \"\x8dava\"] *":            "at line 2, column 9,",
		"e4 *\n\n{\x81}":                         "at line 3, column 2,",
		"e\x004\x00 \x00{\x00\x00\xd8}\x00*\x00": "at line 1, column 5,",
		"e\x004\x00 \x00*\x00!":                  "at line 1, column 5,",
		"[White \"\uFFFD \xe9 é\"] *":            "",
		"e\x004\x00 \x00{\x00\xfd\xff}\x00*\x00": "",
	} {
		_, err := (&Formatter{Output: io.Discard, Lossless: true}).Format(t.Context(), "", strings.NewReader(text), Options{}, ignoreProgress)
		if (err == nil) != (want == "") || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestUnique(t *testing.T) {
	const long = "e4 e5 " + fivefold + "d4 d5 "
	short := func(white, date string) string {
		return fmt.Sprintf(`[white %q] [Black "B"] [Date %q] e4 *`, white, date)
	}
	tests := []struct {
		name, first, second string
		duplicate           bool
	}{
		{"tags, notes and spelling do not count", `[White "A"] ` + long + "1-0", "{x} e2e4! (d4)" + long[2:] + "1:0", true},
		{"the result does", long + "1-0", long + "0-1", false},
		{"so does a penalty score", long + "1/2-0", long + "0-1/2", false},
		{"and a double forfeit", long + "-:-", long + "*", false},
		{"wherever it is written", long + "1/2-0", `[Result "1/2-0"] ` + long + "*", true},
		{"the variant does", long + "*", `[Variant "Atomic"] ` + long + "*", false},
		{"the start does", short("A", "2020.01.01"), `[FEN "4k3/8/8/8/8/8/4P3/4K3"]` + short("A", "2020.01.01"), false},
		{"a long chapter keeps its own comment", long + "{a} *", long + "{b} *", false},
		{"or variation", long + "*", long + "(d6) *", false},
		{"but goes if it repeats them", long + "{a} (d6) *", long + "{ a } (d7d6)", true},
		{"or has none", `[White "A"] ` + long + "*", long + "*", true},
		{"an unfinished game is no chapter", long + "*", `[White "A"] [Black "B"] [Date "2020.01.01"] ` + long + "{b} *", true},
		{"a short game must repeat its players and date", short("A", "2020.01.01"), `[Event "E"]` + short(" A", "2020.01.01"), true},
		{"not only the date", short("A", "2020.01.01"), short("C", "2020.01.01"), false},
		{"nor only the players", short("A", "2020.01.01"), short("A", "2020.01.02"), false},
		{"a missing player is no evidence", "e4 *", "e4 *", false},
		{"nor an unknown one", short("?", "2020.01.01"), short("?", "2020.01.01"), false},
		{"nor a nameless one", short("N.N.", "2020.01.01"), short("N.N.", "2020.01.01"), false},
		{"nor an unknown day", short("A", "2020.??.??"), short("A", "2020.??.??"), false},
		{"a bad game is never dropped", "e5 *", "e5 *", false},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var got, want []Duplicate
			formatter := Formatter{Unique: true, OnDuplicate: func(game Duplicate) { got = append(got, game) }}
			format(t, &formatter, "h3 * "+test.first, Options{})
			if test.duplicate {
				want = []Duplicate{{Source: "in", Number: 1, Line: 1, FirstSource: "in", FirstNumber: 2}}
			}
			if text := format(t, &formatter, "[A \"\"] "+test.second, Options{}); !slices.Equal(got, want) || (text == "") != test.duplicate {
				t.Errorf("got %+v and %q", got, text)
			}
		})
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestFormatStopsRatherThanLoseText(t *testing.T) {
	run := func(output io.Writer, text string) error {
		_, err := (&Formatter{Output: output}).Format(t.Context(), "", strings.NewReader(text), Options{Limits: smallLimits}, collect(new([]Report)))
		return err
	}
	if err := run(fullDisk{}, "e4 *"); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("writing fails, and the error is %v", err)
	}
	if err := run(io.Discard, "e4 * "+strings.Repeat("{x} ", 200)+"d4 *"); err == nil || !strings.Contains(err.Error(), "between two games") {
		t.Errorf("too much stands between games, and the error is %v", err)
	}
}

// FuzzFormat holds, for any input, that Format reports as CheckPGN does, that a second
// pass changes nothing, and that what an import gives survives its export.
func FuzzFormat(f *testing.F) {
	for _, test := range formatTests {
		f.Add(test.text[:min(len(test.text), 200)])
	}
	for _, test := range recordTests {
		f.Add(test.text[:min(len(test.text), 200)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		var checked, reported []Report
		var out strings.Builder
		options := Options{Workers: 1}
		if _, err := CheckPGN(t.Context(), strings.NewReader(text), options, collect(&checked)); err != nil {
			return
		}
		_, err := (&Formatter{Output: &out}).Format(t.Context(), "", strings.NewReader(text), options, collect(&reported))
		if err != nil || !reflect.DeepEqual(reported, checked) {
			t.Fatalf("got %+v, %v\nwant %+v", reported, err, checked)
		}
		if again := format(t, &Formatter{}, out.String(), options); again != out.String() {
			t.Fatalf("a second pass makes\n%q of\n%q", again, out.String())
		}
		if tree, _, err := Import(t.Context(), text, options); err == nil && tree.Position != "" {
			checkRoundTrip(t, tree, options)
		}
	})
}
