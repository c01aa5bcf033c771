package main

import (
	"strings"
	"testing"
)

func TestALineIsCutIntoItsMoves(t *testing.T) {
	for _, test := range []struct{ name, line, want string }{
		{"a number stands apart or is joined", "1. e4 1...e5 2.Nf3 2... Nc6", "e4|e5|Nf3|Nc6"},
		{"a move may start with a digit", "1. 7g7f 2. 0-0-0", "7g7f|0-0-0"},
		{"even when its number is joined", "1.7g7f 12.0-0 13...76歩 14.15.4", "7g7f|0-0|76歩|15.4"},
		{"or have a dot", "C2.5 15.4 25.6+ 15.４", "C2.5|15.4|25.6+|15.４"},
		{"the dots may stand apart or be one sign", "1. ... e5 2… Nc6 3. ...a6", "e5|Nc6|a6"},
		{"a retake is one move", "3. ２二角成(88) 同　銀", "２二角成(88)|同銀"},
	} {
		if got := strings.Join(movesIn(test.line), "|"); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}
