package defined

import "testing"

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
