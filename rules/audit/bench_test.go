package audit

import (
	"bytes"
	"io"
	"os"
	"testing"
)

// benchmarkFile works through the file that BENCH_PGN names, or else a made-up one.
func benchmarkFile(b *testing.B, work func(io.Reader, Options, func(Progress) error) (Summary, error)) {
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
		if _, err := work(bytes.NewReader(file), Options{ProblemsOnly: true}, func(Progress) error { return nil }); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCheckPGN(b *testing.B) {
	benchmarkFile(b, func(file io.Reader, options Options, emit func(Progress) error) (Summary, error) {
		return CheckPGN(b.Context(), file, options, emit)
	})
}

func BenchmarkFormatPGN(b *testing.B) {
	benchmarkFile(b, func(file io.Reader, options Options, emit func(Progress) error) (Summary, error) {
		return (&Formatter{Output: io.Discard}).Format(b.Context(), "", file, options, emit)
	})
}
