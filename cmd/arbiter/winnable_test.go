package main

import (
	"strings"
	"testing"
)

func TestWinnablePrintsTheAnswerAndItsLine(t *testing.T) {
	for _, test := range []struct{ name, line, want string }{
		{"a line is written twice", "winnable --color Black f3 e5 g4", "  2... Qh4#\n  d8h4\n"},
		{"both sides by default", "winnable --position 4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3_w_-_-_0_40", "white: unwinnable (1 position searched)\nblack: unwinnable (1 position searched)\n"},
		{"a side is asked for by its own name", "winnable --variant shogi --color Gote --max-positions 5", "black: undetermined (5 positions searched)\n"},
		{"and answered so under a notation", "winnable --variant shogi --notation usi --max-positions 5", "sente: undetermined (5 positions searched)\ngote: undetermined (5 positions searched)\n"},
		{"white is always the first to move", "winnable --variant xiangqi --notation ucci --color white --max-positions 5", "red: undetermined (5 positions searched)\n"},
		{"too little effort", "winnable --color white --max-positions 5", "white: undetermined (5 positions searched)\n"},
	} {
		if code, stdout, stderr := execute(t, test.line); code != 0 || !strings.HasSuffix(stdout, test.want) {
			t.Errorf("%s: exit %d, %s\n%s\nwant:\n%s", test.name, code, stderr, stdout, test.want)
		}
	}
}

func TestWinnableNamesABadFlag(t *testing.T) {
	for _, flag := range []string{"--color red", "--max-positions -1"} {
		name, _, _ := strings.Cut(flag, " ")
		if code, _, stderr := execute(t, "winnable "+flag); code == 0 || !strings.Contains(stderr, name) {
			t.Errorf("%s: exit %d, %s", flag, code, stderr)
		}
	}
}
