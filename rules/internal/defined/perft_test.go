package defined

import (
	_ "embed"
	"flag"
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
)

//go:embed testdata/perft.tsv
var perftTable string

var mostLines = flag.Int("lines", 60_000, "the largest count of testdata/perft.tsv to check")

func TestPerft(t *testing.T) {
	unchecked := maps.Clone(builtIn().parents)
	for row := range strings.Lines(perftTable) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		fields := strings.Split(row, "\t")
		v := builtInVariant(fields[0])
		delete(unchecked, v.ID)
		for i, count := range strings.Fields(fields[2]) {
			want, _ := strconv.Atoi(count)
			if want > *mostLines {
				break
			}
			if got := countLines(t, v, fields[1], i+1); got != want {
				t.Errorf("%s %s at depth %d = %d, want %d", v.ID, fields[1], i+1, got, want)
			}
		}
	}
	for _, game := range BuiltIn() {
		if unchecked[game.ID] != nil {
			t.Errorf("%s has no row", game.ID)
		}
	}
}

// perft counts the lines of so many plies as there are buffers.
func perft(line []core.Position, bufs [][]core.Action) int {
	moves := line[0].Moves(bufs[0])
	if len(bufs) == 1 {
		return len(moves)
	}
	count := 0
	for _, a := range moves {
		line[0].Play(a, line[1])
		count += perft(line[1:], bufs[1:])
	}
	return count
}

func countLines(t testing.TB, v *core.Variant, position string, depth int) int {
	t.Helper()
	line, bufs := v.NewPositions(depth), make([][]core.Action, depth)
	if _, err := line[0].Parse(position); err != nil {
		t.Fatal(err)
	}
	for i := range bufs {
		bufs[i] = make([]core.Action, core.MaxMoves)
	}
	return perft(line, bufs)
}
