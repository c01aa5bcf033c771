package formats

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/arbiter/arbiter/rules/pgn"
)

func readAll(t *testing.T, text string, settings Settings) (records []pgn.Record) {
	t.Helper()
	reader := Open(iotest.OneByteReader(strings.NewReader(text)), settings)
	for {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return records
		} else if err != nil {
			t.Fatal(err)
		}
		records = append(records, record)
	}
}

func TestWhereShogiGamesEnd(t *testing.T) {
	for _, row := range []struct{ name, first, between, second string }{
		{"at a header after moves", kifGame, "\n\n", ki2Game},
		{"at CSA's separator", csaGame, "\n/\n", "+7776FU"},
		{"at a line that a header has once", "#KIF\n先手：甲", "\n", "#KIF\n" + kifGame},
		{"after the last move's comment", kifGame + "\n*好手", "\n", csaGame},
		{"before the lines that lead into a header", kifGame, "\n", "# next\n対局ID：7\n" + kifGame},
		{"at a tag of PGN", csaGame, "\n", pgnGame},
	} {
		var got []string
		for _, record := range readAll(t, row.first+row.between+row.second, Settings{MaxGameBytes: 1000}) {
			got = append(got, fmt.Sprint(record.Line, " ", record.Text))
		}
		line := 1 + strings.Count(row.first+row.between, "\n")
		if want := []string{"1 " + row.first, fmt.Sprint(line, " ", row.second)}; !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", row.name, got, want)
		}
	}
}

func TestAShogiGameThatIsTooLongIsKeptInParts(t *testing.T) {
	long := kifGame + strings.Repeat("\n*long", headBytes)
	records := readAll(t, long+"\n"+csaGame, Settings{MaxGameBytes: 1000, KeepText: true})
	parts, next := records[:len(records)-1], records[len(records)-1]
	var whole strings.Builder
	for i, part := range parts {
		if whole.WriteString(part.Text + part.Kept.Rest); !part.Truncated || part.Kept.Unfinished != (i < len(parts)-1) {
			t.Errorf("part %d of %d is marked wrongly", i+1, len(parts))
		}
	}
	if len(parts) < 2 || whole.String() != long || next.Text != csaGame {
		t.Errorf("%d parts have %d bytes of %d, and the next game is %q", len(parts), whole.Len(), len(long), next.Text)
	}
}
