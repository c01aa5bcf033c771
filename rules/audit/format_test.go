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

var formatTests = []struct {
	name       string
	formatter  Formatter
	text, want string
}{
	{name: "moves become SAN, with numbers", text: "e2e4 f5 ♕h5 *", want: "1. e4 f5 2. Qh5+ *"},
	{name: "notes and variations stay", text: annotated, want: "{a}\n\n1. e4 $5 {b} (1. d4 $2 {c}) 1... e5 * {d}"},
	{name: "comments stay apart, and as they are", text: "e4 {x [%clk 1]} {} ; y }\n% z\n*", want: "1. e4 {x [%clk 1]} {} {y &rbrace;}\n% z\n*"},
	{name: "text between games stays", text: "3. Runde\n---\ne4 * resigns\n\n; a\nd4 *\n\n{end}", want: "% 3. Runde\n% ---\n\n1. e4 *\n% resigns\n\n{a}\n\n1. d4 *\n\n{end}"},
	{name: "a variation's result is a comment", text: "e4 (d4 1-0) *", want: "1. e4 (1. d4 {1-0}) *"},
	{name: "every tag stays", text: `[A "1"] [Best? "a\"b"] [A "2"] *`, want: "[Result \"*\"]\n[A \"1\"]\n[Best? \"a\\\"b\"]\n[A \"2\"]\n\n*"},
	{name: "a FEN gets its SetUp", text: locked + " *", want: "[Result \"*\"]\n[SetUp \"1\"]\n" + locked + "\n\n*"},
	{name: "a tag that matters is named as standard", text: `[result "+/-"] [variant "?"]`, want: "[Result \"1-0\"]\n[Variant \"?\"]\n\n{+/-} 1-0"},
	{name: "a result is spelled as standard", text: `[Result "½"] e4`, want: "[Result \"1/2-1/2\"]\n\n1. e4 1/2-1/2"},
	{name: "results that differ are not settled", text: `[Result "1-0"] e4 0-1`, want: "[Result \"1-0\"]\n\n1. e4 0-1"},
	{name: "a forfeit is still told", text: `[Result "+:-"] +:-`, want: "[Result \"1-0\"]\n\n{+:-} 1-0"},
	{name: "so is a penalty score", text: "e4 1/2-0", want: "[Result \"1/2-0\"]\n\n1. e4 *"},
	{name: "a bad game is copied as it stands", text: "1.e4  e4 * {x}\n1.d4(Ke2)*\nc4 *", want: "1.e4  e4 * {x}\n\n1.d4(Ke2)*\n\n1. c4 *"},
	{name: "a game that is too long is copied whole", text: "1. " + strings.Repeat(shuffle, 9000) + "*\n\n1.e4 *", want: "1. " + strings.Repeat(shuffle, 9000) + "*\n\n1. e4 *"},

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

func TestUnique(t *testing.T) {
	const long = "e4 e5 " + fivefold + "d4 d5 "
	tests := []struct {
		name, first, second string
		duplicate           bool
	}{
		{"tags, notes and spelling do not count", `[White "A"] ` + long + "1-0", "{x} e2e4! (d4)" + long[2:] + "1:0", true},
		{"the result does", long + "1-0", long + "0-1", false},
		{"the variant does", "e4 *", `[Variant "Atomic"] e4 *`, false},
		{"the start does", "*", locked + " *", false},
		{"a short game must repeat its players", `[White "A"] e4 *`, `[White "B"] e4 *`, false},
		{"and its date", `[Date "2020.01.01"] e4 *`, `[Date "2020.01.02"] e4 *`, false},
		{"an unknown player is a missing one", `[White "?"] [Event "A"] e4 *`, "e4 *", true},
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
