package judge

import (
	"fmt"
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

func TestOldDefinitionsAreForgotten(t *testing.T) {
	recent := newRecentDefinitions()
	for i := range 2000 {
		recent.add(fmt.Sprintf("[game%d:chess]", i), nil)
	}
	_, oldest := recent.get("[game0:chess]")
	if _, newest := recent.get("[game1999:chess]"); oldest || !newest || recent.bytes > 32<<20 {
		t.Errorf("it has the oldest: %t, the newest: %t, and %d bytes", oldest, newest, recent.bytes)
	}
}

// BenchmarkDefinitionSentAgain sets a move in a request's own game beside the same in the built-in one.
func BenchmarkDefinitionSentAgain(b *testing.B) {
	j, moves := New(Options{}), strings.Fields("e4 e5 Nh3 Nc6")
	for name, request := range map[string]*arbiterv1.ApplyMoveRequest{
		"built in": {Variant: "capablanca", Moves: moves, Move: "f4"},
		"sent":     {Definition: "[mine:capablanca]", Moves: moves, Move: "f4"},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if reply, err := j.ApplyMove(b.Context(), request, nil); err != nil || !reply.GetLegal() {
					b.Fatal(reply, err)
				}
			}
		})
	}
}
