package audit

import (
	"bufio"
	"context"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/formats"
	"github.com/arbiter/arbiter/rules/pgn"
)

// The toy format has an item on each line, and a blank line after each game. A move is four digits, for its
// files and ranks, and "from N" begins a variation in place of the main line's Nth. Its bytes are Latin-1.
var toy = formats.Format{
	Claims: func(head string) bool { return strings.HasPrefix(head, "toy\n") },
	Open: func(source io.Reader, settings formats.Settings) formats.Reader {
		return &toyReader{bufio.NewScanner(source), settings, 0}
	},
	NewScanner: func() formats.Scanner { return new(toyScanner) },
}

type toyReader struct {
	lines    *bufio.Scanner
	settings formats.Settings
	line     int64
}

func (r *toyReader) Read() (pgn.Record, error) {
	record := pgn.Record{Line: r.line + 1, Column: 1}
	for r.line++; r.lines.Scan() && r.lines.Text() != ""; r.line++ {
		for _, b := range append(r.lines.Bytes(), '\n') {
			record.Text += string(rune(b))
		}
	}
	if record.Truncated = len(record.Text) > r.settings.MaxGameBytes; record.Text == "" {
		return record, io.EOF
	}
	return record, nil
}

type toyScanner struct{ formats.Tree }

func (s *toyScanner) Reset(text string) {
	s.Tree = formats.Tree{}
	parent, end := 0, 0
	for line := range strings.Lines(text) {
		start := end + len(line) - len(strings.TrimLeft(line, " "))
		end += len(line)
		token := func(kind pgn.Kind, name, text string) formats.Token {
			return formats.Token{Kind: kind, Name: name, Text: text, Start: start, End: end - 1}
		}
		switch word, rest, _ := strings.Cut(strings.TrimSpace(line), " "); {
		case word == "toy":
		case word == "White" || word == "FEN":
			s.Before = append(s.Before, token(pgn.TagPair, word, rest))
		case word == "from":
			parent, _ = strconv.Atoi(rest)
			parent--
		case word == "won":
			s.After = append(s.After, token(pgn.Result, "", pgn.WhiteWins))
		case len(word) == len("5254"):
			uci := string([]byte{word[0] - '1' + 'a', word[1], word[2] - '1' + 'a', word[3]})
			s.Nodes, s.Offsets = append(s.Nodes, pgn.Node{Parent: parent, Move: rules.Move{UCI: uci}, Comment: rest}), append(s.Offsets, start)
			parent = len(s.Nodes)
		default:
			s.After = []formats.Token{token(pgn.Damage, "", "This is no item.")}
		}
	}
	s.Tree.Reset(text)
}

const toyGame = "toy\nWhite Jos\xe9\n5254 best\n5755\n7163\nwon\nfrom 2\n3735\n2133\nfrom 1\n4244\n\n"

func knowToy(t *testing.T) {
	known := formats.Known
	formats.Known = append(slices.Clip(known), &toy)
	t.Cleanup(func() { formats.Known = known })
}

func TestAnotherFormatIsChecked(t *testing.T) {
	knowToy(t)
	text := toyGame + "toy\n5254\n  5754\n5445\n\n" + "toy\n5254\n?\n\n" + "toy\n5254\nwon\nfrom 1\n5255\n\n" +
		"toy\nFEN 4k3/8/8/8/8/8/4p3/7K b - - 0 1\n5857\nwon\n\n" + "toy\n" + strings.Repeat("7163\n7866\n6371\n6678\n", 7) + "\n" + "toy\n5254 " + strings.Repeat("x", 600)
	options := Options{SuggestFixes: true, Limits: smallLimits}
	reports, _ := checkStream(t, iotest.OneByteReader(strings.NewReader(text)), options)
	var got []string
	for _, report := range reports {
		got = append(got, verdict(report))
	}
	want := []string{
		"3 1-0", "1 illegal_move@15:3 1... e7e4 unterminated@17:1", "1 syntax@20:1", "1 1-0 illegal_variation@26:1", "1 1-0 result_mismatch@31:1",
		"24 limit_exceeded@58:1 13. g1f3 Plies played_after_draw@50:1", "0 limit_exceeded@63:1 GameBytes",
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got  %q\nwant %q", got, want)
	}
	if fixes := reports[1].Fixes; len(fixes) == 0 || fixes[0].SAN != "d5" || fixes[0].Place != (Place{Ply: 2, Line: 15, Column: 3}) {
		t.Errorf("the fixes are %+v", fixes)
	}

	remote := options
	remote.Remote = func(ctx context.Context, texts []string, _ bool) (answers []Report, err error) {
		games := make([]Game, len(texts))
		for i, text := range texts {
			games[i].PGN = text
		}
		_, err = CheckGames(ctx, games, options, collect(&answers))
		return answers, err
	}
	if got, _ := checkStream(t, strings.NewReader(text), remote); !reflect.DeepEqual(got, reports) {
		t.Errorf("a replica gives %+v\nwant %+v", got, reports)
	}
}

func TestAnotherFormatGivesWhatItsPGNDoes(t *testing.T) {
	knowToy(t)
	const same = `[White "José"] 1. e4 {best} (1. d4) e5 (c5 Nc3) 2. Nf3 1-0`
	if got, want := format(t, &Formatter{}, toyGame, Options{}), format(t, &Formatter{}, same, Options{}); got != want {
		t.Errorf("it is formatted as\n%s\nwant\n%s", got, want)
	}
	got, _ := mustImport(t, toyGame, Options{})
	if want, _ := mustImport(t, same, Options{}); !reflect.DeepEqual(got, want) {
		t.Errorf("its tree is %+v\nwant %+v", got, want)
	}
}
