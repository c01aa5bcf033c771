package main

import (
	"testing"
)

func TestPerftPrintsTheCountAloneOnItsLastLine(t *testing.T) {
	for _, test := range []struct{ name, line, want string }{
		{"from the start", "perft --depth 3", "8902\n"},
		{"depth 0 is the position itself", "perft --depth 0 --divide", "1\n"},
		{"after moves", "perft --depth 1 e4 f5 Qh5", "1\n"},
		{"dividing ignores draws too", "perft --depth 2 --divide --position 7k/8/8/8/8/8/8/K7_w_-_-_0_1", "a1a2: 3\na1b1: 3\na1b2: 3\n9\n"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if code, stdout, stderr := execute(t, test.line); code != 0 || stdout != test.want {
				t.Errorf("exit %d, %s\n%q, want %q", code, stderr, stdout, test.want)
			}
		})
	}
}
