//go:build linux

package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
)

// summary is in the last line of a command that has read its file of games.
const summary = " in 1 file: "

// measureRecords holds check and format against pgn-extract, and times the printing of every report.
func (b *bench) measureRecords(ctx context.Context) error {
	version, err := command{args: []string{b.pgnExtract, "--version"}, mayExit1: true}.output(ctx)
	if err != nil {
		return err
	}
	b.report.note("Peer for records", firstLine(version))

	dump := filepath.Join(b.scratch, "dump.pgn")
	dumpBytes, err := b.writeDump(dump)
	if err != nil {
		return err
	}
	if err := errors.Join(b.expectSameWork(ctx, "the dump", dump), b.expectSameWork(ctx, "the players' files", b.games)); err != nil {
		return err
	}
	ours := func(c command) trial { return c.timed(ctx, summary) }
	peer := func(c command) trial { return c.timed(ctx, "") }
	printAll := func(cores string) trial {
		printing := b.onCores(cores, "check", "--all", "--json", dump)
		printing.toNull = true
		return printing.timed(ctx, "")
	}
	for _, row := range []struct {
		work, against string
		bytes         int64
		ours, theirs  trial
		goal          float64
	}{
		{"`check`, a Lichess dump, one core", "pgn-extract", dumpBytes, ours(b.check("1", dump)), peer(b.peerCheck(dump)), 7},
		{"`format`, a Lichess dump, one core", "pgn-extract", dumpBytes, ours(b.format("1", dump)), peer(b.peerFormat(dump)), 4.5},
		{"`check`, the players' files, one core", "pgn-extract", b.gamesBytes, ours(b.check("1", b.games)), peer(b.peerCheck(b.games)), 8},
		{"`format`, the players' files, one core", "pgn-extract", b.gamesBytes, ours(b.format("1", b.games)), peer(b.peerFormat(b.games)), 4.5},
		{"`check --all --json`, a Lichess dump, two cores", "one core", dumpBytes, printAll("2"), printAll("1"), 1.6},
	} {
		times, err := b.inTurn(row.ours, row.theirs)
		if err != nil {
			return err
		}
		volume := float64(row.bytes) / 1e6
		b.report.compare(row.work, row.against, "%.1f MB/s", times[0].rates(volume, 0), times[1].rates(volume, 0), atLeast(row.goal))
	}
	return nil
}

// onCores is a command of Arbiter's that reads files of games, held to a number of cores.
func (b *bench) onCores(cores string, args ...string) command {
	return command{args: slices.Concat([]string{"env", "GOMAXPROCS=" + cores, b.arbiter}, args, []string{"--workers", cores}), mayExit1: true}
}

func (b *bench) check(cores, file string) command { return b.onCores(cores, "check", file) }

// format writes to the null device, as its peer does, so that the disk is no part of the figure.
func (b *bench) format(cores, file string) command {
	return b.onCores(cores, "format", "-o", os.DevNull, file)
}

func (b *bench) peerCheck(file string) command {
	return command{args: []string{b.pgnExtract, "-r", "-s", "--quiet", file}}
}

func (b *bench) peerFormat(file string) command {
	return command{args: []string{b.pgnExtract, "-s", "--quiet", "-o", os.DevNull, file}}
}
