package defined

import (
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
)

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

func builtInVariant(id string) *core.Variant { return newGame(builtIn().parents[id], "").Variant() }

func BenchmarkPerft(b *testing.B) {
	for _, id := range []string{"capablanca", "shogi", "xiangqi", "spartan"} {
		v := builtInVariant(id)
		b.Run(id, func(b *testing.B) {
			for b.Loop() {
				countLines(b, v, "", 4)
			}
		})
	}
}

func BenchmarkCompile(b *testing.B) {
	def := builtIn().parents["shogi"]
	for b.Loop() {
		mustPrepare(def).compile()
	}
}
