//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// onCores is a command of Arbiter's that reads files of games, held to a number of cores.
func (b *bench) onCores(cores string, args ...string) command {
	return command{args: slices.Concat([]string{"env", "GOMAXPROCS=" + cores, b.arbiter}, args, []string{"--workers", cores}), mayExit1: true}
}

func (b *bench) measureFormat(ctx context.Context) error {
	tenfold := filepath.Join(b.scratch, "tenfold.pgn")
	size, err := join(tenfold, slices.Repeat([]string{b.games}, 10))
	if err != nil {
		return err
	}
	// Both write to the null device, so that the disk is no part of the figure.
	format := func(cores, file string) command { return b.onCores(cores, "format", "-o", os.DevNull, file) }
	peer := command{args: []string{b.pgnExtract, "-s", "--quiet", "-o", os.DevNull, b.games}}
	times, err := inTurn(b.rounds, peer.timed(ctx, ""), format("1", b.games).timed(ctx, "game"))
	if err != nil {
		return err
	}
	memory, err := inTurn(b.rounds, format("2", b.games).peakMemory(ctx), format("2", tenfold).peakMemory(ctx))
	if err != nil {
		return err
	}
	volume := float64(size) / 10 / 1e6
	b.report.compare("`format`, one core", "pgn-extract", "%.1f MB/s", times[1].rates(volume, 0), times[0].rates(volume, 0), atLeast(4))
	b.report.compare("`format`, peak memory for ten times the file", "the file once", "%.0f MB", memory[1], memory[0], atMost(1.2))
	return nil
}

// measureDump checks the games in the form of Lichess's database: zstd, with a clock after every move.
func (b *bench) measureDump(ctx context.Context) error {
	plain := filepath.Join(b.scratch, "clocks.pgn")
	packed := plain + ".zst"
	size, err := b.writeDump(plain, packed)
	if err != nil {
		return err
	}
	peer := command{args: []string{b.pgnExtract, "-r", "-s", "--quiet", plain}}
	times, err := inTurn(b.rounds, peer.timed(ctx, ""),
		b.onCores("1", "check", packed).timed(ctx, "game"), b.onCores("2", "check", packed).timed(ctx, "game"))
	if err != nil {
		return err
	}
	volume := float64(size) / 1e6
	theirs, oneCore, twoCores := times[0].rates(volume, 0), times[1].rates(volume, 0), times[2].rates(volume, 0)
	b.report.compare("`check`, zstd with clock comments, one core", "pgn-extract, on the text unpacked", "%.1f MB/s", oneCore, theirs, atLeast(4))
	b.report.compare("`check`, zstd with clock comments, two cores", "one core", "%.1f MB/s", twoCores, oneCore, atLeast(1.6))
	return nil
}

func (b *bench) writeDump(plainPath, packedPath string) (size int, err error) {
	const games = 30_000
	lines, err := b.mainLines(games)
	if err != nil {
		return 0, err
	}
	var text strings.Builder
	random := rand.New(rand.NewPCG(1, 1))
	for _, line := range lines {
		writeWithClocks(&text, line, random)
	}
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBetterCompression), zstd.WithWindowSize(8<<20))
	if err != nil {
		return 0, err
	}
	plain := []byte(text.String())
	return len(plain), errors.Join(os.WriteFile(plainPath, plain, 0o600), os.WriteFile(packedPath, packer.EncodeAll(plain, nil), 0o600))
}

const dumpTags = `[Event "Rated Blitz game"]
[Site "https://example.org/%08x"]
[Date "2024.01.01"]
[Round "-"]
[White "player%d"]
[Black "player%d"]
[Result "*"]
[UTCDate "2024.01.01"]
[UTCTime "00:00:00"]
[WhiteElo "%d"]
[BlackElo "%d"]
[WhiteRatingDiff "+5"]
[BlackRatingDiff "-5"]
[ECO "A00"]
[Opening "Unknown opening"]
[TimeControl "600+0"]
[Termination "Normal"]

`

func writeWithClocks(out io.Writer, line []string, random *rand.Rand) {
	fmt.Fprintf(out, dumpTags, random.Uint32(), random.IntN(1e5), random.IntN(1e5), 800+random.IntN(2000), 800+random.IntN(2000))
	seconds, dots := [2]int{600, 600}, [2]string{".", "..."}
	for ply, move := range line {
		left := max(0, seconds[ply%2]-random.IntN(15))
		seconds[ply%2] = left
		fmt.Fprintf(out, "%d%s %s { [%%clk 0:%02d:%02d] } ", ply/2+1, dots[ply%2], move, left/60, left%60)
	}
	fmt.Fprint(out, "*\n\n")
}
