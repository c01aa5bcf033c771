package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	untidyGame = "[White \"Ada\"] [Black \"Ben\"] [Date \"2026.03.14\"]\r\n1.e2e4 {best} (d4!?) e5 2.Ng1-f3 1-0"
	tidyTags   = "[Event \"?\"]\n[Site \"?\"]\n[Date \"2026.03.14\"]\n[Round \"?\"]\n[White \"Ada\"]\n[Black \"Ben\"]\n[Result \"1-0\"]\n\n"
	bareGame   = tidyTags + "1. e4 e5 2. Nf3 1-0\n\n"
	strip      = "--strip comments,variations "
)

func runFormat(t *testing.T, stdin, args string) checkOutput {
	var stdout, stderr strings.Builder
	code := run(t.Context(), strings.Fields("format "+args), strings.NewReader(stdin), &stdout, &stderr)
	return checkOutput{code, stdout.String(), filepath.ToSlash(stderr.String())}
}

func TestFormat(t *testing.T) {
	const untouched = "What was here before."
	tests := []struct {
		name, args string
		code       int
		stdout     string
		stderr     string            // a part of it
		files      map[string]string // afterwards
	}{
		{"games go to standard output", strip + "untidy.pgn", 0, bareGame, "1 game in 1 file: 1 valid", nil},
		{"no name reads standard input", strip, 0, bareGame, "1 game in 1 file", nil},
		{"a bad game stays in its place", strip + "bad.pgn untidy.pgn", 1, illegalGame + bareGame, "bad.pgn:3:13: game 1", nil},
		{"--rejects sets it aside", strip + "-o old.pgn --rejects new.pgn bad.pgn untidy.pgn", 1, "", "bad.pgn:3:13: game 1",
			map[string]string{"old.pgn": bareGame, "new.pgn": illegalGame}},
		{"a file may be formatted in place", strip + "-o untidy.pgn untidy.pgn", 0, "", "1 valid", map[string]string{"untidy.pgn": bareGame}},
		{"--unique says which game is repeated", strip + "--unique untidy.pgn -", 0, bareGame,
			"-:1: game 1: dropped, as it repeats game 1 of untidy.pgn.", nil},
		{"other piece letters become English", strip + "--piece-letters de --encoding latin2 german.pgn", 0, bareGame, "1 valid", nil},
		{"a device is written, not replaced", "-o " + os.DevNull + " untidy.pgn", 0, "", "1 valid", nil},

		{"an unreadable input leaves the output as it was", "-o old.pgn untidy.pgn missing.pgn", 2, "", "old.pgn: not written",
			map[string]string{"old.pgn": untouched}},
		{"so does an empty one under --strict", "--strict -o old.pgn " + os.DevNull, 1, "", "no game", map[string]string{"old.pgn": untouched}},
		{"the two outputs are two files", "-o old.pgn --rejects ./old.pgn untidy.pgn", 2, "", "the same file", map[string]string{"old.pgn": untouched}},
		{"the output is not packed", "-o new.pgn.gz untidy.pgn", 2, "", "plain text", nil},
		{"the output's folder must exist", "--rejects new.pgn -o nowhere/new.pgn untidy.pgn", 2, "", "--output nowhere/new.pgn", nil},
		{"--strip knows three parts", "--strip clocks untidy.pgn", 2, "", `"clocks" is not`, nil},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			for name, content := range map[string]string{
				"untidy.pgn": untidyGame, "bad.pgn": illegalGame, "old.pgn": untouched, "german.pgn": strings.ReplaceAll(untidyGame, "N", "S"),
			} {
				if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			got := runFormat(t, untidyGame, test.args)
			if got.code != test.code || got.stdout != test.stdout || !strings.Contains(got.stderr, test.stderr) {
				t.Errorf("got %+v\nwant %+v", got, test)
			}
			for name, want := range test.files {
				if content, err := os.ReadFile(name); string(content) != want {
					t.Errorf("%s holds %q (%v), want %q", name, content, err, want)
				}
			}
			if left, _ := filepath.Glob(".arbiter-*"); len(left) > 0 {
				t.Errorf("%q is left behind", left)
			}
		})
	}
}

func TestFormatKeepsNotesAndLeavesItsOwnOutputAlone(t *testing.T) {
	once := runFormat(t, untidyGame+"\n\n{between} "+illegalGame+untidyGame, "").stdout
	for _, note := range []string{"best", "d4 $5", "between"} {
		if !strings.Contains(once, note) {
			t.Errorf("%q is lost from\n%s", note, once)
		}
	}
	if twice := runFormat(t, once, "").stdout; twice != once {
		t.Errorf("got\n%s\nfrom\n%s", twice, once)
	}
}

func TestFormatDoesNotReadWhatItIsWriting(t *testing.T) {
	t.Chdir(t.TempDir())
	stdout, err := os.Create("z.pgn")
	if err = errors.Join(err, os.WriteFile("a.pgn", []byte(bareGame), 0o600)); err != nil {
		t.Fatal(err)
	}
	defer stdout.Close()
	var stderr strings.Builder
	if code := run(t.Context(), []string{"format", "."}, nil, stdout, &stderr); code != 0 || !strings.Contains(stderr.String(), "1 game in 1 file") {
		t.Errorf("in a folder: got %d, %s", code, &stderr)
	}
	if code := run(t.Context(), []string{"format", "z.pgn"}, nil, stdout, &stderr); code != 2 || !strings.Contains(stderr.String(), "use -o") {
		t.Errorf("by name: got %d, %s", code, &stderr)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestARunStopsAtABrokenOutput(t *testing.T) {
	for _, line := range []string{"format - missing.pgn", "check --all - missing.pgn"} {
		var stderr strings.Builder
		code := run(t.Context(), strings.Fields(line), strings.NewReader(untidyGame), fullDisk{}, &stderr)
		if code != 2 || stderr.String() != "arbiter: no space left\n" {
			t.Errorf("%s: got %d, %s", line, code, &stderr)
		}
	}
}
