package audit

import (
	"bytes"
	"os"
	"testing"
)

// BenchmarkCheckPGN checks the file that BENCH_PGN names, or else a made-up one.
func BenchmarkCheckPGN(b *testing.B) {
	file := bytes.Repeat([]byte(neighbour), 10_000)
	if name := os.Getenv("BENCH_PGN"); name != "" {
		var err error
		if file, err = os.ReadFile(name); err != nil {
			b.Fatal(err)
		}
	}
	b.SetBytes(int64(len(file)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := CheckPGN(b.Context(), bytes.NewReader(file), Options{ProblemsOnly: true}, func(Progress) error { return nil }); err != nil {
			b.Fatal(err)
		}
	}
}
