package definition

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/grid"
)

// format has the keys of every game, and those of one rule.
var format = NewFormat([]*goal{{}})

type goal struct{ region [2]grid.Set }

func (g *goal) Keys() []Key { return []Key{Sided("flagRegion", ReadRegion, &g.region)} }

const chess = "[chess]\npawn = p\nknight = n\nbishop = b\nrook = r\nqueen = q\nking = k\npromotionPieceTypes = nbrq\n"

// define makes each section of a text the child of the one before, and the first that of chess. It returns the last.
func define(t *testing.T, text string) (last *Section, d *Definition, faults []*Fault) {
	t.Helper()
	sections, err := Read(strings.NewReader(chess + text))
	if err != nil {
		t.Fatal(err)
	}
	for _, last = range sections {
		if faults != nil {
			t.Fatalf("a parent has the faults %v", faults)
		}
		d, faults = format.Define(last, d)
	}
	for _, fault := range faults {
		fault.Line -= strings.Count(chess, "\n")
	}
	return last, d, faults
}

// child returns a good child of chess.
func child(t *testing.T, keys string) *Definition {
	t.Helper()
	_, d, faults := define(t, "[a:chess]\n"+keys)
	if faults != nil {
		t.Fatal(faults)
	}
	return d
}
