package main

import (
	"os"
	"strings"
	"testing"
)

func TestEveryCommandReadsVariantsFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	const still = "[still:chess]\ndoubleStep = false\n"
	for name, text := range map[string]string{
		"a.ini":     still,
		"child.ini": "[child:still]\nknight = -\nwazir = n\n",
		"typo.ini":  still + "[typo:chess]\ncastlng = false\nmaxRank = 40\n",
		"odd.ini":   "[odd:chess]\nmustDrop = true\n",
		"empty.ini": "# nothing\n",
		"utf16.ini": "\xff\xfe" + strings.Join(strings.Split(still, ""), "\x00") + "\x00",
		"game.pgn":  "[Variant \"still\"]\n\n1. e4 *\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, test := range []struct {
		name, line string
		code       int
		want       string
	}{
		{"the built-in games are listed", "variants --json", 0, `{"id":"standard","name":"Standard"}`},
		{"a file's games are listed", "variants --variants-file a.ini", 0, "\nstill "},
		{"a refusal has its file, line and cause", "variants --variants-file typo.ini", 1, "typo.ini:4"},
		{"a refusal is an error in JSON", "variants --json --variants-file typo.ini", 1, `{"id":"typo","error":"`},
		{"further problems stand beneath it", "variants --variants-file typo.ini", 1, " problem: typo.ini:5: maxRank"},
		{"a warning is no failure", "variants --variants-file odd.ini", 0, " warning: odd.ini:2: mustDrop"},
		{"a warning is a field of its game in JSON", "variants --json --variants-file odd.ini", 0, `"name":"odd","warnings":[{"file":"odd.ini","line":2,`},
		{"a refused id gives its reason", "moves --variants-file typo.ini --variant typo", exitTrouble, "castling"},
		{"a parent may be in an earlier file", "perft --depth 1 --variants-file a.ini --variants-file child.ini --variant child", 0, "8\n"},
		{"a file may be saved as UTF-16", "perft --depth 1 --variants-file utf16.ini --variant still", 0, "12\n"},
		{"check judges by the definition", "check --variants-file a.ini game.pgn", 1, "e4"},
		{"a file with no game stops the command", "moves --variants-file empty.ini", exitTrouble, "empty.ini"},
		{"a missing file stops the start", "serve " + freePorts + " --variants-file none.ini", exitTrouble, "none.ini"},
		{"a promoted piece keeps the board's columns", "moves --variant shogi c3c4 g7g6 b2h8+", 0, " 8  .  r  .  .  .  .  . +B  .\n"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if code, stdout, stderr := execute(t, test.line); code != test.code || !strings.Contains(stdout+stderr, test.want) {
				t.Errorf("exit %d, want %d with %q:\n%s%s", code, test.code, test.want, stdout, stderr)
			}
		})
	}
}
