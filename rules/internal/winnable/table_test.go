package winnable

import (
	"reflect"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// A part of the key that the table left out would merge two positions, and could make a false proof.
func TestEveryPartOfAKeyTellsPositionsApart(t *testing.T) {
	var key core.Key
	var tbl table
	tbl.add(key, node{})
	var vary func(name string, part reflect.Value)
	vary = func(name string, part reflect.Value) {
		switch part.Kind() {
		case reflect.Array:
			for i := range part.Len() {
				vary(name, part.Index(i))
			}
			return
		case reflect.String:
			part.SetString("x")
		default:
			part.SetUint(1)
		}
		if _, isNew := tbl.add(key, node{}); !isNew {
			t.Errorf("a change of %s makes no new position", name)
		}
		part.SetZero()
	}
	for field, part := range reflect.ValueOf(&key).Elem().Fields() {
		vary(field.Name, part)
	}
}

// Among so many keys some share the 31 bits of a hash.
func TestATableFindsEachKeyAgainAsItGrows(t *testing.T) {
	const keys = 200_000
	var tbl table
	for _, wantNew := range []bool{true, false} {
		for n := range nodeID(keys) {
			if id, isNew := tbl.add(core.Key{Rights: uint64(n)}, node{}); id != n || isNew != wantNew {
				t.Fatalf("key %d is node %d, and new is %t", n, id, isNew)
			}
		}
	}
}

func TestAProofVisitsEveryPositionOnce(t *testing.T) {
	standard := chess.Standard()
	p := standard.NewPositions(1)[0]
	if _, err := p.Parse("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -"); err != nil {
		t.Fatal(err)
	}
	// Each king has the 24 squares of three ranks, and either side may be to move.
	result, err := Question{Variant: standard, Position: p, Unaided: true}.Search(t.Context(), 10_000)
	if want := (Result{Answer: No, Positions: 24 * 24 * 2}); err != nil || !reflect.DeepEqual(result, want) {
		t.Errorf("result = %+v, %v; want %+v", result, err, want)
	}
}
