package pgn

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"
)

const (
	first  = "[Event \"A\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0"
	second = "[Event \"B\"]\n\n1. d4 *"
	// smallLimit is a limit on games that a test can afford to pass.
	smallLimit = 1000
)

func readAll(source io.Reader) ([]Record, error) {
	reader := NewReader(source)
	reader.MaxGameBytes = smallLimit
	var records []Record
	for {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		} else if err != nil {
			return records, err
		}
		records = append(records, record)
	}
}

// outline gives each game's text, marked where text was skipped or the game is too long.
func outline(records []Record) []string {
	var games []string
	for _, record := range records {
		text := record.Text
		if record.Truncated {
			text = "too long"
		}
		if record.Skipped != nil {
			text = fmt.Sprintf("skipped %q: %s", record.Skipped.Excerpt, text)
		}
		games = append(games, text)
	}
	return games
}

var long = strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", smallLimit)

var splitTests = []struct {
	name, text string
	want       []string
}{
	{"blank input has no games", " \n\t\n", nil},
	{"a result ends a game", first + "\n\n" + second + "\n", []string{first, second}},
	{"games may touch", first + second, []string{first, second}},
	{"games need no tags", "1. e4 1-0 1 d4 ½-½\nNf3 0 - 1 c4 *", []string{"1. e4 1-0", "1 d4 ½-½", "Nf3 0 - 1", "c4 *"}},
	{"a tag after moves starts a game", "1. e4 e5\n" + second, []string{"1. e4 e5", second}},
	{"a repeated tag after a blank line starts a game", "[Event \"A\"]\n\n" + second, []string{"[Event \"A\"]", second}},
	{"that game starts at the blank line", "[Event \"A\"]\n\n[Site \"\"]\n" + second, []string{"[Event \"A\"]", "[Site \"\"]\n" + second}},
	{"a new tag after a blank line does not", "[Site \"\"]\n\n" + second, []string{"[Site \"\"]\n\n" + second}},
	{"a double forfeit ends at 0-0", "[Result \"0-0\"]\n0-0\n\n1. e4 *", []string{"[Result \"0-0\"]\n0-0", "1. e4 *"}},
	{"a result in a comment ends nothing", "1. e4 {1-0} ; 0-1\ne5 *", []string{"1. e4 {1-0} ; 0-1\ne5 *"}},
	{"a result in a variation ends nothing", "1. e4 (1. d4 1-0\n) e5 *", []string{"1. e4 (1. d4 1-0\n) e5 *"}},

	{"comments between games are silent", "; a\n% b\n{c\n\nd}" + first + " {e}\n\x1a", []string{first}},
	{"a title is skipped", "Club night\n-----\n" + first + "\n--\n" + second, []string{`skipped "Club night": ` + first, `skipped "--": ` + second}},
	{"a date is no move number", "12.03.2026\n" + first, []string{`skipped "12.03.2026": ` + first}},
	{"a numbered heading is no game", "3. Runde\n" + first + "\n2. Liga B2, 2024/25\n" + second, []string{`skipped "3. Runde": ` + first, `skipped "2. Liga B2, 2024/25": ` + second}},
	{"nor is a date with spaces", "12. 3. 2026\n" + first, []string{`skipped "12. 3. 2026": ` + first}},
	{"a heading may follow a forfeit", "[A \"\"] +/-\n\n2. Runde\n" + first, []string{"[A \"\"] +/-", `skipped "2. Runde": ` + first}},
	{"a number above the tags is no game", "17.\n" + first, []string{`skipped "17.": ` + first}},
	{"a first move that is wrong is no heading", "1. Sf3 * 1. Кf3 * 1. P-K4 * 1. oops e5 * 1. oops *", []string{"1. Sf3 *", "1. Кf3 *", "1. P-K4 *", "1. oops e5 *", "1. oops *"}},
	{"a numbered move of any game starts one", "1. a10a9 * 1. +Pi5 * 1. L@i4 *", []string{"1. a10a9 *", "1. +Pi5 *", "1. L@i4 *"}},
	{"a joined star ends a game", "1. e4 c5*\n1. d4 *", []string{"1. e4 c5*", "1. d4 *"}},
	{"a title in brackets is no tag", "[Round one]\n" + first, []string{`skipped "[Round one]": ` + first}},
	{"text after the last game is told with it", first + "\nThe end", []string{`skipped "The end": ` + first}},
	{"skipped text hides no game on its line", first + " resigns " + second, []string{first, `skipped "resigns [Event \"B\"]": ` + second}},
	{"skipped text may be of any length", strings.Repeat("x", 9*smallLimit) + "\n" + first, []string{`skipped "` + strings.Repeat("x", 60) + `": ` + first}},

	{"an unclosed comment ends at the next Event", "1. e4 {x\n\n" + second + " {y}", []string{"1. e4 {x", second}},
	{"an unclosed comment needs no blank line", "1. e4 {x\n[Site \"\"]\n1. d4 {y} *", []string{"1. e4 {x", "[Site \"\"]\n1. d4 {y} *"}},
	{"an unclosed comment between games is a game", "{x\n\n" + second, []string{"{x", second}},
	{"an unclosed variation ends with its result", "1. e4 (1. d4 1-0\n\n1. c4 *", []string{"1. e4 (1. d4 1-0", "1. c4 *"}},
	{"a game that starts with a bracket still has moves", "[A \"\"]\n) e4\n[x 1-0\n1. d4 *", []string{"[A \"\"]\n) e4\n[x 1-0", "1. d4 *"}},
	{"an unclosed tag stays in its game", "[Site \"cut\nhere\"]\n" + second, []string{"[Site \"cut\nhere\"]\n" + second}},
	{"a game cut in a tag leaves the next whole", "[Event \"cu" + second, []string{"[Event \"cu", second}},
	{"a game cut in a name leaves the next whole", "[Eve\n\n" + second, []string{"[Eve", second}},
	{"a file cut in a name ends with a game", first + "\n[Eve", []string{first, "[Eve"}},

	{"a game just past the limit is cut", "1. " + long[:smallLimit] + "* 1. e4 *", []string{"too long", "1. e4 *"}},
	{"a long game costs no tagged neighbour", first + " 1. " + long + "*\n[Site \"\"]\n" + second, []string{first, "too long", "[Site \"\"]\n" + second}},
	{"a long game costs no tagless neighbour", "1. " + long + "1-0\n\n1. e4 *", []string{"too long", "1. e4 *"}},
	{"a long tag is one game", "[Event \"" + long + "\"]\n[Site \"\"]\n\n1. e4 *\n\n" + second, []string{"too long", second}},
	{"a long comment is one game", "1. e4 {" + long + "} * " + second, []string{"too long", second}},
	{"a long game may be the last", "1. " + long, []string{"too long"}},
}

func TestReaderFindsGames(t *testing.T) {
	for _, test := range splitTests {
		t.Run(test.name, func(t *testing.T) {
			records, err := readAll(strings.NewReader(test.text))
			if got := outline(records); err != nil || !slices.Equal(got, test.want) {
				t.Errorf("got %q, %v\nwant %q", got, err, test.want)
			}
		})
	}
}

func TestPlacesCountLinesAndCharacters(t *testing.T) {
	records, err := readAll(strings.NewReader("\uFEFF{é} 1. e4 *\r\n\r\n 1. d4\r{½} d5 *"))
	if err != nil || len(records) != 2 {
		t.Fatalf("got %d records, %v", len(records), err)
	}
	var got []int64
	for i, move := range []string{"e4", "d5"} {
		line, column := records[i].Locate(strings.Index(records[i].Text, move))
		got = append(got, records[i].Line, records[i].Column, line, column)
	}
	if want := []int64{1, 5, 1, 8, 3, 2, 4, 5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestReaderDecodes(t *testing.T) {
	const want = "[A \"é€😀\"]\n*"
	for name, saved := range map[string]string{
		"UTF-8 with a mark and CRLF":    "\uFEFF[A \"é€😀\"]\r\n*",
		"Windows-1252 mixed with UTF-8": "[A \"\xe9\x80😀\"]\r*",
		"UTF-16LE":                      "\xff\xfe[\x00A\x00 \x00\"\x00\xe9\x00\xac\x20\x3d\xd8\x00\xde\"\x00]\x00\n\x00*\x00",
		"UTF-16BE without a mark":       "\x00[\x00A\x00 \x00\"\x00\xe9\x20\xac\xd8\x3d\xde\x00\x00\"\x00]\x00\n\x00*",
	} {
		records, err := readAll(iotest.OneByteReader(strings.NewReader(saved)))
		if got := outline(records); err != nil || !slices.Equal(got, []string{want}) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestReaderSaysWhatOtherInputLooksLike(t *testing.T) {
	for text, want := range map[string]string{
		"<html><body>Not found</body></html>": "a web page",
		"PK\x03\x04\n1. e4 *":                 "a zip archive",
		"7z\xbc\xaf\x27\x1c":                  "a 7-Zip archive",
		"\xfd7zXZ\x00":                        "an xz archive",
		"\x00\x00\x00\x2c\ne4":                "a binary file",
		`{"pgn": "1. e4"}`:                    "JSON",
		"4k3/8/8/8/8/8/8/4K3 w - - 0 1":       "a position",
		strings.Repeat("(", 9*smallLimit):     `other text, starting "(((`,
	} {
		records, err := readAll(strings.NewReader(text))
		if len(records) > 0 || !errors.Is(err, ErrNotPGN) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %d games, %v; want %s", text, len(records), err, want)
		}
	}
}

func TestBrokenStreamGivesWholeGamesThenItsError(t *testing.T) {
	text := first + "\n\n" + second
	for cut := range len(text) + 1 {
		var want []string
		if cut >= len(first) {
			want = append(want, first)
		}
		if cut == len(text) {
			want = append(want, second)
		}
		records, err := readAll(io.MultiReader(strings.NewReader(text[:cut]), iotest.ErrReader(io.ErrUnexpectedEOF)))
		if got := outline(records); !errors.Is(err, io.ErrUnexpectedEOF) || !slices.Equal(got, want) {
			t.Errorf("cut at %d: got %q, %v", cut, got, err)
		}
	}
}

// choppy cuts its reads at random.
type choppy struct {
	io.Reader
	random *rand.Rand
}

func (c choppy) Read(buffer []byte) (int, error) {
	return c.Reader.Read(buffer[:min(len(buffer), 1+c.random.IntN(1<<c.random.IntN(10)))])
}

// checkReading holds what is true of any input.
func checkReading(t *testing.T, text string, seed uint64) {
	t.Helper()
	whole, wholeErr := readAll(strings.NewReader(text))
	chopped, choppedErr := readAll(choppy{strings.NewReader(text), rand.New(rand.NewPCG(seed, 0))})
	if !reflect.DeepEqual(whole, chopped) || fmt.Sprint(wholeErr) != fmt.Sprint(choppedErr) {
		t.Fatalf("%q depends on where it is cut:\n%q, %v\n%q, %v", text, outline(whole), wholeErr, outline(chopped), choppedErr)
	}
	for _, record := range whole {
		if record.Text == "" || len(record.Text) > smallLimit || !utf8.ValidString(record.Text) {
			t.Fatalf("%q has the record %q", text, record.Text)
		}
		if !utf8.ValidString(tokens(record.Text)) {
			t.Fatalf("%q has a token that cuts a character", record.Text)
		}
	}
}

func TestGamesDoNotDependOnWhereReadsAreCut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(300) {
		var text strings.Builder
		for range 1 + random.IntN(8) {
			part := splitTests[random.IntN(len(splitTests))].text
			text.WriteString(part[:len(part)-random.IntN(2)*random.IntN(len(part))])
			text.WriteString([]string{"", " ", "\r\n", "\n\n", "\xe9", "\uFEFF"}[random.IntN(6)])
		}
		checkReading(t, text.String(), seed)
	}
}

func FuzzReader(f *testing.F) {
	for _, test := range splitTests {
		f.Add(test.text[:min(len(test.text), 300)], uint64(0))
	}
	f.Fuzz(checkReading)
}

func BenchmarkReader(b *testing.B) {
	text := strings.Repeat("[Event \"A\"]\n[Site \"B\"]\n[Result \"1-0\"]\n\n"+strings.Repeat("12.Nf3 Nxe4+ 13.e4 Qd8\n", 20)+"1-0\n\n", 1000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		reader := NewReader(strings.NewReader(text))
		for _, err := reader.Read(); err == nil; {
			_, err = reader.Read()
		}
	}
}
