package main

import (
	"bytes"
	"context"
	"os"
	"strings"
	"testing"
	"time"
)

// asCommand is the variable that turns the test binary into the command, for tests that need a process.
const asCommand = "TEST_AS_ARBITER"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	m.Run()
}

// execute runs a command line whose arguments are separated by spaces.
func execute(t *testing.T, line string) (code int, stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	// A serve that should have been refused must fail its test, not hang it.
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	code = run(ctx, strings.Fields(line), strings.NewReader(""), &out, &errs)
	return code, out.String(), errs.String()
}

func TestCommandsPrint(t *testing.T) {
	for _, test := range []struct{ name, line, want string }{
		{"moves draws the board from White's side", "moves e4", " 4  .  .  .  .  P  .  .  .\n 3  .  .  .  .  .  .  .  .\n 2  P  P  P  P  .  P  P  P\n 1  R  N  B  Q  K  B  N  R\n    a  b  c  d  e  f  g  h\n"},
		{"moves tells of a check and lists the replies", "moves e4 f5 Qh5", "Black to move, in check from h5.\n\nLegal moves (1):\n  g6\n"},
		{"moves reads a numbered line", "moves 1. e4 f5 2.Qh5+", "Black to move, in check from h5."},
		{"moves lists UCI on request", "moves --uci e4 f5 Qh5", "  g7g6\n"},
		{"moves tells of an ending", "moves f3 e5 g4 Qh4", "Black wins: checkmate.\n"},
		{"moves tells of a win to claim", "moves --variant shogi --position +RB5GG/4K4/+P+P+P+P+P+P3/9/9/9/9/4k4/9[RB]", "A win may be claimed: impasse.\n"},
		{"moves tells of a claim", "moves Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "A draw may be claimed: threefold repetition.\n"},
		{"moves shows the hands", "moves --variant crazyhouse e4 d5 exd5 Qxd5", "In hand: P p\n"},
		{"moves shows the ball", "moves --variant football --position 3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[]_w_kick_e6_1-0", " 6  .  .  .  . (Q) .  .  .\n"},
		{"a notation brings SFEN and the sides' own names", "moves --variant shogi --notation usi 7g7f", "LNSGKGSNL w - 2\nGote to move.\n"},
		{"and names the winner so", "moves --variant xiangqi --notation ucci --position 3k5/9/9/9/9/9/9/9/9/R3K4_w a0d0", "Red wins: checkmate.\n"},
		{"and the files and ranks", "moves --variant minishogi --notation usi", " e  K  G  S  B  R\n    5  4  3  2  1\n"},
		{"and writes the legal moves", "moves --variant xiangqi --notation chinese C2=5", " 马８进７ "},
		{"perft divides in a notation", "perft --depth 1 --divide --variant xiangqi --notation ucci", "\nh2e2: 1\n"},
		{"winnable writes its line in a notation, and then in UCI", "winnable --variant xiangqi --notation ucci --position 3k5/9/9/9/9/9/9/9/9/R3K4_w", "  1. a0d0\n  a1d1\n"},
		{"version names the program", "version", "arbiter devel ("},
		{"no command prints help", "", "Available Commands"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if code, stdout, stderr := execute(t, test.line); code != 0 || !strings.Contains(stdout, test.want) {
				t.Errorf("exit %d, %s\n%s\nwant:\n%s", code, stderr, stdout, test.want)
			}
		})
	}
}

func TestBadCommandLineIsOneClearLine(t *testing.T) {
	for line, want := range map[string]string{
		"moves --variant go":            "dragonfly",
		"moves --position 8/8":          "--position: ",
		"moves e4 e4":                   "1... e4: ",
		"moves \x1b[2J":                 `\x1b[2J`,
		"perft":                         "depth",
		"perft --depth -1":              "--depth",
		"serve --port 80":               "arbiter serve --help",
		"serve --log-format xml":        "--log-format",
		"serve --log-level loud":        "--log-level",
		"serve --max-plies 0":           "positive",
		"serve --max-held-bytes 0GiB":   "positive size",
		"serve --max-request-bytes 4MB": "4MiB",
	} {
		code, stdout, stderr := execute(t, line)
		if code != exitTrouble || stdout != "" || !strings.Contains(stderr, want) || strings.Count(stderr, "\n") != 1 || strings.Contains(stderr, "\x1b") {
			t.Errorf("%q: exit %d, stdout %q, stderr %q; want one line with %q", line, code, stdout, stderr, want)
		}
	}
}

func TestVariableSetsAFlagUnlessTheFlagIsGiven(t *testing.T) {
	t.Setenv("ARBITER_DEPTH", "2")
	t.Setenv("ARBITER_DIVIDE", "")
	for line, want := range map[string]string{"perft": "400\n", "perft --depth 1": "20\n"} {
		if _, stdout, stderr := execute(t, line); stdout != want {
			t.Errorf("%s: got %q %s, want %q", line, stdout, stderr, want)
		}
	}
	t.Setenv("ARBITER_DEPTH", "deep")
	if code, _, stderr := execute(t, "perft"); code != exitTrouble || !strings.Contains(stderr, "ARBITER_DEPTH") {
		t.Errorf("a bad variable: exit %d, %s", code, stderr)
	}
}
