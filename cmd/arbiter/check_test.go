package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	cleanGame   = "[White \"Ada\"]\n[Black \"Ben\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"
	illegalGame = "[White \"Cy\"]\n\n1. e4 e5 2. Ke3 *\n\n"
	oddGame     = "1. e4 e5\n"
)

type checkOutput struct {
	code           int
	stdout, stderr string
}

func runCheck(ctx context.Context, stdin io.Reader, args ...string) checkOutput {
	var stdout, stderr strings.Builder
	code := run(ctx, append([]string{"check"}, args...), stdin, &stdout, &stderr)
	return checkOutput{code, filepath.ToSlash(stdout.String()), stderr.String()}
}

// inFolderOfGames runs the rest of a test among some PGN files.
func inFolderOfGames(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if _, err := io.WriteString(packer, illegalGame); err != nil || packer.Close() != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"clean.pgn": cleanGame, "illegal.pgn": cleanGame + illegalGame, "odd.pgn": oddGame, "page.pgn": "<html>",
		"cut.gz":          packed.String()[:packed.Len()-4],
		"club/a.PGN":      cleanGame,
		"club/b/c.pgn.gz": packed.String(), "club/notes.txt": "x", "club/._a.pgn": "\x00", "letters/x.txt": "x",
		"hostile.pgn": "[White \"\x1b[2J\u009b\u202e\"]\n1. \x07e4 {\x1b} *",
	} {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestCheck(t *testing.T) {
	inFolderOfGames(t)
	const ke3 = " (Cy - ?), 2. Ke3: A king moves one square.\n"
	tests := []struct {
		name, args string
		code       int
		stdout     string
		stderr     string // a part of it
	}{
		{"a clean file gives a summary", "clean.pgn", 0, "1 game in 1 file: 1 valid, 0 invalid, 0 with warnings.\n", ""},
		{"a problem says where and why", "illegal.pgn", 1, "illegal.pgn:8:13: game 2" + ke3 + "2 games in 1 file: 1 valid, 1 invalid, 0 with warnings.\n", ""},
		{"--all lists clean games", "--all clean.pgn", 0, "clean.pgn:1: game 1 (Ada - Ben): valid, 4 plies, 0-1\n…", ""},
		{"--source prints the game", "--source illegal.pgn", 1, "illegal.pgn:8:13: game 2" + ke3 + "\n" + illegalGame + "2 games…", ""},
		{"a warning does not fail", "odd.pgn", 0, "odd.pgn:1:9: game 1 (? - ?): warning: The game has no closing result…", ""},
		{"--strict fails on a warning", "--strict odd.pgn", 1, "odd.pgn:1:9:…", ""},
		{"--variant is for games that name none", "--variant racingkings clean.pgn", 1, "clean.pgn:4:4:…", ""},
		{"a limit is a flag", "--max-plies 3 clean.pgn", 1, "clean.pgn:4:16: game 1 (Ada - Ben), 2... Qh4#: The game is longer than the limit of 3 plies (--max-plies).…", ""},
		{"no name reads standard input", "", 1, "-:3:13: game 1" + ke3 + "…", ""},
		{"a folder is searched for PGN", "club", 1, "club/b/c.pgn.gz:3:13: game 1" + ke3 +
			"2 games in 2 files: 1 valid, 1 invalid, 0 with warnings.\nPassed over 1 file not named .pgn, .pgn.gz or .pgn.zst.\n", ""},

		{"a folder with no PGN is not a success", "letters", 2, "", "letters: no file in this folder"},
		{"an unreadable file stops no other", "missing.pgn page.pgn clean.pgn", 2,
			"1 game in 1 file: 1 valid, 0 invalid, 0 with warnings.\nIncomplete: this leaves out 2 files that could not be read.\n", "page.pgn: no PGN game found"},
		{"a cut archive gives its games and no summary", "cut.gz", 2, "cut.gz:3:13: game 1" + ke3, "cut short"},
		{"an unknown variant is refused at once", "--variant go clean.pgn", 2, "", "--variant"},
		{"workers are not negative", "--workers -1 clean.pgn", 2, "", "--workers"},
		{"a server has its own limits", "--server 127.0.0.1:0 --max-plies 3 clean.pgn", 2, "", "own limits"},
		{"a server is HOST:PORT", "--server http://127.0.0.1:0 clean.pgn", 2, "", "not HOST:PORT"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got := runCheck(t.Context(), strings.NewReader(illegalGame), strings.Fields(test.args)...)
			start, more := strings.CutSuffix(test.stdout, "…")
			if got.code != test.code || !strings.HasPrefix(got.stdout, start) || !more && got.stdout != start ||
				!strings.Contains(got.stderr, test.stderr) || test.stderr == "" && got.stderr != "" {
				t.Errorf("got %+v\nwant %+v", got, test)
			}
		})
	}
}

func TestCheckJSONNamesItsFileOnEveryLine(t *testing.T) {
	inFolderOfGames(t)
	var got []string
	for line := range strings.Lines(runCheck(t.Context(), nil, "--json", "illegal.pgn", "cut.gz").stdout) {
		var fields map[string]any
		if err := json.Unmarshal([]byte(line), &fields); err != nil {
			t.Fatal(err)
		}
		for key := range fields {
			if key != "file" {
				got = append(got, fields["file"].(string)+" "+key)
			}
		}
	}
	if want := []string{"illegal.pgn report", "illegal.pgn summary", "cut.gz report", "cut.gz error"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCheckPrintsNoControlCharacter(t *testing.T) {
	inFolderOfGames(t)
	for _, format := range []string{"--json=false", "--json"} {
		got := runCheck(t.Context(), nil, format, "--source", "hostile.pgn", "gone\x1b.pgn")
		if !strings.Contains(got.stdout, "[2J") || strings.ContainsAny(got.stdout+got.stderr, "\x1b\x07\u009b\u202e") {
			t.Errorf("%s prints %q and %q", format, got.stdout, got.stderr)
		}
	}
}

func TestCheckStopsWhileWaitingForInput(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	stdin, typed := io.Pipe()
	defer typed.Close()
	go func() {
		_, _ = io.WriteString(typed, cleanGame)
		interrupt()
	}()
	if got := runCheck(ctx, stdin); got.code != 2 || got.stdout != "" {
		t.Errorf("got %+v", got)
	}
}
