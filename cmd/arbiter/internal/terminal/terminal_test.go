package terminal

import (
	"strings"
	"testing"
	"time"
)

func TestPrintable(t *testing.T) {
	for _, test := range []struct{ name, text, line, lines string }{
		{"any script stays", `Řeka 棋 'a' \`, `Řeka 棋 'a' \`, `Řeka 棋 'a' \`},
		{"what a terminal obeys is escaped", "\x1b[2J\u009b\u202e", `\x1b[2J\u009b\u202e`, `\x1b[2J\u009b\u202e`},
		{"only lines keep their ends", "a\tb\nc\r", `a\tb\nc\r`, "a b\nc\\r"},
	} {
		if line, lines := Printable(test.text), PrintableLines(test.text); line != test.line || lines != test.lines {
			t.Errorf("%s: got %q and %q", test.name, line, lines)
		}
	}
}

func TestProgressStaysOutOfAFile(t *testing.T) {
	var log strings.Builder
	progress := NewProgress(&log, 100)
	progress.drawn = time.Time{}
	progress.Show(1, 50)
	if progress.Clear(); log.Len() > 0 {
		t.Errorf("got %q", &log)
	}
}
