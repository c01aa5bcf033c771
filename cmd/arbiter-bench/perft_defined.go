//go:build linux

package main

import (
	"context"
	"fmt"
)

// Fairy-Stockfish knows these games by the same ids.
var definedPerfts = []perftCase{
	{"Capablanca", "capablanca", "", 5, 28_741_319},
	{"shogi", "shogi", "", 5, 19_861_490},
	{"xiangqi", "xiangqi", "", 4, 3_290_240},
	{"makruk", "makruk", "", 5, 6_223_994},
	{"Seirawan", "seirawan", "", 5, 27_639_803},
	{"janggi", "janggi", "", 5, 35_243_995},
}

func (b *bench) measureDefinedPerft(ctx context.Context) error {
	banner, err := command{args: []string{b.fairyStockfish}}.output(ctx)
	if err != nil {
		return err
	}
	b.report.note("Peer for defined games", firstLine(banner))

	for _, c := range definedPerfts {
		peer := func(order string) command {
			script := fmt.Sprintf("uci\nsetoption name UCI_Variant value %s\nposition startpos\n%s\n", c.variant, order)
			return command{args: []string{b.fairyStockfish}, input: script}
		}
		times, err := inTurn(b.rounds,
			peer("isready").timed(ctx, "readyok"),
			peer(fmt.Sprint("go perft ", c.depth)).timed(ctx, fmt.Sprint(c.nodes)),
			b.perft(ctx, c))
		if err != nil {
			return err
		}
		startUp, theirs, ours := times[0].median(), times[1], times[2]
		b.report.compare(c.title(), "Fairy-Stockfish", "%.1f M nodes/s", ours.rates(c.millions(), 0), theirs.rates(c.millions(), startUp), atLeast(2))
	}
	return nil
}
