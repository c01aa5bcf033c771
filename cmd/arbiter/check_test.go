package main

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/source"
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
	packed := gzipOf(t, illegalGame)
	season := zipOf(t, "a.pgn", cleanGame, "b/", "", "b/c.pgn.gz", packed, "read me.txt", "x", "__MACOSX/._a.pgn", "\x00")
	folder{
		"clean.pgn": cleanGame, "illegal.pgn": cleanGame + illegalGame, "odd.pgn": oddGame, "page.pgn": "<html>", "blank.pgn": "\r\n",
		"cut.gz":          packed[:len(packed)-4],
		"club/a.PGN":      cleanGame,
		"club/b/c.pgn.gz": packed, "club/notes.txt": "x", "club/._a.pgn": "\x00", "letters/x.txt": "x", "letters/y.zip": zipOf(t, "y.txt", "y"),
		"zips/season.zip": season, "zips/photos.zip": zipOf(t, "a.jpg", "x"),
		"cut.zip": season[:len(season)/2], "flipped.zip": strings.Replace(season, "Ada", "Ida", 1),
		"long.zst":    "\x28\xb5\x2f\xfd\x00\x88\x21\x00\x00e4 *", // One stored block, under a window of 128 MiB.
		"noted.pgn":   "{above}\n" + strings.TrimSpace(illegalGame) + " {below}\n\n{the next game's}\n" + cleanGame,
		"slip.pgn":    "1. e4 e5 2. Bc4 Nc6 3. Bxc6 *",
		"german.pgn":  "1. Sf3 Sc6 3. e4 *",
		"czech.pgn":   "[White \"\xd8eka\"] e4 *",
		"formula.pgn": "[White \"=1+1\"]\n[Black \" @A, \\\"B\\\"\"]\n[Round \"-\"]\n1. e5 *",
		"hostile.pgn": "[White \"\x1b[2J\u009b\u202e\"]\n1. \x07e4 {\x1b} *",
	}.enter(t)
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
		{"with the comments around it", "--source noted.pgn", 1, "noted.pgn:4:13: game 1" + ke3 + "\n{above}\n" + strings.TrimSpace(illegalGame) + "\n{below}\n\n2 games…", ""},
		{"a warning does not fail", "odd.pgn", 0, "odd.pgn:1:9: game 1 (? - ?): warning: The game has no closing result…", ""},
		{"--strict fails on a warning", "--strict odd.pgn", 1, "odd.pgn:1:9:…", ""},
		{"--variant is for games that name none", "--variant racingkings clean.pgn", 1, "clean.pgn:4:4:…", ""},
		{"a limit is a flag", "--max-plies 3 clean.pgn", 1, "clean.pgn:4:16: game 1 (Ada - Ben), 2... Qh4#: The game is longer than the limit of 3 plies (--max-plies).…", ""},
		{"no name reads standard input", "", 1, "-:3:13: game 1" + ke3 + "…", ""},
		{"a folder is searched for PGN", "club", 1, "club/b/c.pgn.gz:3:13: game 1" + ke3 +
			"2 games in 2 files: 1 valid, 1 invalid, 0 with warnings.\nPassed over 1 file not named " + source.Endings + ".\n", ""},
		{"a zip archive is searched like a folder", "zips/season.zip", 1, "zips/season.zip/b/c.pgn.gz:3:13: game 1" + ke3 +
			"2 games in 2 files: 1 valid, 1 invalid, 0 with warnings.\nPassed over 1 file…", ""},
		{"in a folder, a zip archive of other things is passed over", "zips", 1, "zips/season.zip/b/c.pgn.gz:3:13: game 1" + ke3 +
			"2 games in 2 files: 1 valid, 1 invalid, 0 with warnings.\nPassed over 2 files…", ""},
		{"zstd --long is read", "long.zst", 0, "1 game in 1 file: 1 valid…", ""},
		{"input with no game says so", "blank.pgn", 0, "0 games in 1 file…", "blank.pgn: there is no game"},
		{"--strict fails on input with no game", "--strict clean.pgn blank.pgn", 1, "1 game in 2 files…", "blank.pgn: there is no game"},
		{"--suggest says where the slip is", "--suggest slip.pgn", 1, "slip.pgn:1:24: game 1 (? - ?), 3. Bxc6: No bishop can reach c6. A bishop moves along a diagonal.\n" +
			"slip.pgn:1:13: game 1 (? - ?): try 2. Bb5 in place of Bc4\n…", ""},
		{"--piece-letters names a language", "--piece-letters de german.pgn", 0, "1 game in 1 file: 1 valid, 0 invalid, 0 with warnings.\n", ""},
		{"--marks counts the moves", "--piece-letters de --marks german.pgn", 0, "german.pgn:1:12: game 1 (? - ?): warning:…", ""},
		{"--encoding names the bytes' meaning", "--all --encoding windows-1250 czech.pgn", 0, "czech.pgn:1: game 1 (Řeka - ?): valid…", ""},

		{"a folder with no PGN is not a success", "letters", 2, "", "letters: no file in this folder"},
		{"an unreadable file stops no other", "missing.pgn page.pgn clean.pgn", 2,
			"1 game in 1 file: 1 valid, 0 invalid, 0 with warnings.\nIncomplete: this leaves out 2 files that could not be read.\n", "page.pgn: no PGN game found"},
		{"a cut archive gives its games and no summary", "cut.gz", 2, "cut.gz:3:13: game 1" + ke3, "cut short"},
		{"a named zip archive must hold PGN", "zips/photos.zip", 2, "", "photos.zip: no file in this zip archive"},
		{"a cut zip archive is unreadable", "cut.zip", 2, "", "cut.zip: the archive is damaged or cut short"},
		{"a damaged member stops no other", "flipped.zip", 2, "flipped.zip/b/c.pgn.gz:3:13:…", "flipped.zip/a.pgn: zip: checksum error"},
		{"the zstd window is a flag", "--max-window-bytes 64MiB long.zst", 2, "", "(--max-window-bytes)"},
		{"unknown piece letters are refused at once", "--piece-letters xx clean.pgn", 2, "", "--piece-letters"},
		{"an unknown encoding is refused at once", "--encoding klingon clean.pgn", 2, "", "--encoding"},
		{"the output has one form", "--csv --json clean.pgn", 2, "", "choose one"},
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

func TestCheckTellsOfALinkThatItDoesNotFollow(t *testing.T) {
	folder{"club/a.pgn": cleanGame, "club/again": symbolic + "."}.enter(t)
	if got := runCheck(t.Context(), nil, "club"); !strings.HasPrefix(got.stdout, "1 game in 1 file") || !strings.Contains(got.stderr, "searched already") {
		t.Errorf("got %+v", got)
	}
}

func TestCheckCSVHasARowForEachFinding(t *testing.T) {
	inFolderOfGames(t)
	printed := runCheck(t.Context(), nil, "--csv", "--suggest", "clean.pgn", "formula.pgn", "odd.pgn", "blank.pgn", "page.pgn").stdout
	rows, err := csv.NewReader(strings.NewReader(printed)).ReadAll()
	want := []string{
		"file|line|column|game|white|black|event|round|date|kind|code|move|message|fixes",
		`formula.pgn|4|4|1|'=1+1|' @A, "B"||'-||problem|ILLEGAL_MOVE|1. e5|`,
		"odd.pgn|1|9|1||||||warning|UNTERMINATED||The game has no closing result",
		"blank.pgn|||||||||warning|NO_GAME||there is no game",
		"page.pgn|||||||||error|||no PGN game found",
	}
	startsWith := func(row []string, start string) bool { return strings.HasPrefix(strings.Join(row, "|"), start) }
	if err != nil || !slices.EqualFunc(rows, want, startsWith) || !strings.Contains(printed, "1. e3 in place of e5, or 1. e4 in place of e5") {
		t.Errorf("got %v and\n%s", err, printed)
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
	for _, format := range []string{"--json=false", "--json", "--csv"} {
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
