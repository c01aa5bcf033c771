//go:build linux

package main

import (
	"context"
	"fmt"
	"strconv"
)

type perftCase struct {
	name, variant, position string
	depth                   int
	nodes                   uint64
}

// Stockfish counts these too.
var standardPerfts = []perftCase{
	{"start position", "standard", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, 119_060_324},
	{"Kiwipete", "standard", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5, 193_690_690},
}

// These are held against its rate from the start position.
var variantPerfts = []perftCase{
	{"medieval", "medieval", "", 5, 38_595_976},
	{"Dragonfly", "dragonfly", "", 7, 80_803_700},
	{"football in open play", "football", "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[] w attack e6 1-0", 5, 182_333_764},
	{"crazyhouse", "crazyhouse", "", 6, 120_812_942},
}

func (b *bench) measurePerft(ctx context.Context) error {
	idle := command{args: []string{b.stockfish}, input: "isready\n"}
	banner, err := idle.output(ctx)
	if err != nil {
		return err
	}
	b.report.note("Peer for perft", firstLine(banner))

	trials := []trial{idle.timed(ctx, "readyok")}
	for _, c := range standardPerfts {
		script := fmt.Sprintf("position fen %s\ngo perft %d\n", c.position, c.depth)
		trials = append(trials, command{args: idle.args, input: script}.timed(ctx, fmt.Sprint(c.nodes)), b.perft(ctx, c))
	}
	for _, c := range variantPerfts {
		trials = append(trials, b.perft(ctx, c))
	}
	times, err := inTurn(b.rounds, trials...)
	if err != nil {
		return err
	}

	// Stockfish's start-up is taken off its time. Arbiter's is left in.
	const format = "%.0f M nodes/s"
	startUp, times := times[0].median(), times[1:]
	fromStart := times[0].rates(standardPerfts[0].millions(), startUp)
	for _, c := range standardPerfts {
		b.report.compare(c.title(), "Stockfish", format, times[1].rates(c.millions(), 0), times[0].rates(c.millions(), startUp), atLeast(1))
		times = times[2:]
	}
	for i, c := range variantPerfts {
		b.report.compare(c.title(), "Stockfish from the start", format, times[i].rates(c.millions(), 0), fromStart, atLeast(0.3))
	}
	return nil
}

func (b *bench) perft(ctx context.Context, c perftCase) trial {
	args := []string{b.arbiter, "perft", "--variant", c.variant, "--position", c.position, "--depth", strconv.Itoa(c.depth)}
	return command{args: args}.timed(ctx, fmt.Sprint(c.nodes))
}

func (c perftCase) title() string     { return fmt.Sprintf("perft, %s, depth %d", c.name, c.depth) }
func (c perftCase) millions() float64 { return float64(c.nodes) / 1e6 }
