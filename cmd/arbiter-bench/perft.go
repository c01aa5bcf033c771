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

func (b *bench) measurePerft(ctx context.Context) error {
	idle := command{args: []string{b.stockfish}, input: "isready\n"}
	banner, err := idle.output(ctx)
	if err != nil {
		return err
	}
	b.report.note("Peer for perft", firstLine(banner))

	for _, c := range standardPerfts {
		count := command{args: idle.args, input: fmt.Sprintf("position fen %s\ngo perft %d\n", c.position, c.depth)}
		if err := b.comparePerft(ctx, c, "Stockfish", idle, count, atLeast(1)); err != nil {
			return err
		}
	}
	return nil
}

// comparePerft takes the peer's start-up, which is its time when idle, off its count. Arbiter's is left in.
func (b *bench) comparePerft(ctx context.Context, c perftCase, peer string, idle, count command, goal target) error {
	ours := command{args: []string{b.arbiter, "perft", "--variant", c.variant, "--position", c.position, "--depth", strconv.Itoa(c.depth)}}
	nodes, millions := fmt.Sprint(c.nodes), float64(c.nodes)/1e6
	times, err := b.inTurn(ours.timed(ctx, nodes), count.timed(ctx, nodes), idle.timed(ctx, "readyok"))
	if err != nil {
		return err
	}
	b.report.compare(fmt.Sprintf("perft, %s, depth %d", c.name, c.depth), peer, "%.1f M nodes/s",
		times[0].rates(millions, 0), times[1].rates(millions, times[2].median()), goal)
	return nil
}
