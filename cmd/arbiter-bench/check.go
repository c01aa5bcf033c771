//go:build linux

package main

import (
	"context"
	"path/filepath"
	"slices"
)

func (b *bench) measureCheck(ctx context.Context) error {
	version, err := command{args: []string{b.pgnExtract, "--version"}, mayExit1: true}.output(ctx)
	if err != nil {
		return err
	}
	b.report.note("Peer for checking", firstLine(version))

	tenfold := filepath.Join(b.scratch, "tenfold.pgn")
	size, err := join(tenfold, slices.Repeat([]string{b.games}, 10))
	if err != nil {
		return err
	}
	check := func(workers, file string) command { return b.onCores(workers, "check", file) }
	peer := command{args: []string{b.pgnExtract, "-r", "-s", "--quiet", b.games}}
	const summary = "game"
	times, err := inTurn(b.rounds,
		peer.timed(ctx, ""), check("1", b.games).timed(ctx, summary),
		check("1", tenfold).timed(ctx, summary), check("2", tenfold).timed(ctx, summary))
	if err != nil {
		return err
	}
	memory, err := inTurn(b.rounds, check("2", b.games).peakMemory(ctx), check("2", tenfold).peakMemory(ctx))
	if err != nil {
		return err
	}

	theirs, once, oneCore, twoCores := times[0], times[1], times[2], times[3]
	volume := float64(size) / 1e6
	b.report.compare("`check`, one core", "pgn-extract", "%.1f MB/s", once.rates(volume/10, 0), theirs.rates(volume/10, 0), atLeast(8))
	b.report.compare("`check`, ten times the file, two cores", "one core", "%.1f MB/s", twoCores.rates(volume, 0), oneCore.rates(volume, 0), atLeast(1.7))
	b.report.compare("`check`, time for ten times the file", "the file once", "%.2f s", oneCore, once, atMost(11))
	b.report.compare("`check`, peak memory for ten times the file", "the file once", "%.0f MB", memory[1], memory[0], atMost(1.2))
	return nil
}
