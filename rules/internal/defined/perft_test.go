package defined

import (
	_ "embed"
	"flag"
	"maps"
	"strconv"
	"strings"
	"testing"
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
