//go:build linux

package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/klauspost/compress/zstd"
)

// measureScaling shows what a second core gives, and what a longer file costs.
func (b *bench) measureScaling(ctx context.Context) error {
	tenfold := filepath.Join(b.scratch, "tenfold.pgn")
	size, err := join(tenfold, slices.Repeat([]string{b.games}, 10))
	if err != nil {
		return err
	}
	times, err := b.inTurn(
		b.check("1", b.games).timed(ctx, summary), b.check("1", tenfold).timed(ctx, summary), b.check("2", tenfold).timed(ctx, summary))
	if err != nil {
		return err
	}
	memory, err := b.inTurn(
		b.check("2", b.games).peakMemory(ctx), b.check("2", tenfold).peakMemory(ctx),
		b.format("2", b.games).peakMemory(ctx), b.format("2", tenfold).peakMemory(ctx))
	if err != nil {
		return err
	}

	once, oneCore, twoCores := times[0], times[1], times[2]
	volume := float64(size) / 1e6
	b.report.compare("`check`, ten times the file, two cores", "one core", "%.1f MB/s", twoCores.rates(volume, 0), oneCore.rates(volume, 0), atLeast(1.7))
	b.report.compare("`check`, time for ten times the file", "the file once", "%.2f s", oneCore, once, atMost(11))
	b.report.compare("`check`, peak memory for ten times the file", "the file once", "%.0f MB", memory[1], memory[0], atMost(1.2))
	b.report.compare("`format`, peak memory for ten times the file", "the file once", "%.0f MB", memory[3], memory[2], atMost(1.2))
	return nil
}

// measureZstd checks a dump that is packed as Lichess's are. It is made from the games, since a repeated extract would pack to nothing.
func (b *bench) measureZstd(ctx context.Context) error {
	text, err := b.gamesWithClocks()
	if err != nil {
		return err
	}
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBetterCompression), zstd.WithWindowSize(8<<20))
	if err != nil {
		return err
	}
	plain, packed := filepath.Join(b.scratch, "clocks.pgn"), filepath.Join(b.scratch, "clocks.pgn.zst")
	if err := errors.Join(os.WriteFile(plain, text, 0o600), os.WriteFile(packed, packer.EncodeAll(text, nil), 0o600)); err != nil {
		return err
	}
	times, err := b.inTurn(b.peerCheck(plain).timed(ctx, ""), b.check("1", packed).timed(ctx, summary), b.check("2", packed).timed(ctx, summary))
	if err != nil {
		return err
	}
	volume := float64(len(text)) / 1e6
	theirs, oneCore, twoCores := times[0].rates(volume, 0), times[1].rates(volume, 0), times[2].rates(volume, 0)
	b.report.compare("`check`, zstd with clock comments, one core", "pgn-extract, on the text unpacked", "%.1f MB/s", oneCore, theirs, atLeast(4))
	b.report.compare("`check`, zstd with clock comments, two cores", "one core", "%.1f MB/s", twoCores, oneCore, atLeast(1.6))
	return nil
}
