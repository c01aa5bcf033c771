package audit

import (
	"bytes"
	"io"
	"os"
	"strconv"
	"strings"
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

// The time for a byte must not grow with the length of a game whose variations capture and then repeat.
func BenchmarkVariationsOfALongGame(b *testing.B) {
	for _, variations := range []int{30, 300} {
		game := Game{Variant: "xiangqi", PGN: strings.Repeat("a1a2 a10a9 a2a1 a9a10 ", variations*49/3) + "a1a2 " +
			strings.Repeat("(b3b10 a10a9 a1a2 a9a10 a2a1 a10a9 a1a2 a9a10 a2a1 a10a9) ", variations) + "*"}
		b.Run(strconv.Itoa(variations), func(b *testing.B) {
			b.SetBytes(int64(len(game.PGN)))
			for b.Loop() {
				if summary, err := CheckGames(b.Context(), []Game{game}, Options{}, ignoreProgress); err != nil || summary.Valid != 1 {
					b.Fatalf("got %+v, %v", summary, err)
				}
			}
		})
	}
}
