//go:build linux

package main

import (
	"context"
	"fmt"
)

// Fairy-Stockfish knows these games by the same ids.
var (
	definedPerfts = []perftCase{
		{"Capablanca", "capablanca", "", 5, 28_741_319},
		{"shogi", "shogi", "", 5, 19_861_490},
		{"xiangqi", "xiangqi", "", 4, 3_290_240},
	}
	morePerfts = []perftCase{
		{"makruk", "makruk", "", 5, 6_223_994},
		{"Seirawan", "seirawan", "", 5, 27_639_803},
		{"janggi", "janggi", "", 5, 35_243_995},
	}
)

func (b *bench) measureDefinedPerft(ctx context.Context) error {
	banner, err := command{args: []string{b.fairyStockfish}}.output(ctx)
	if err != nil {
		return err
	}
	b.report.note("Peer for defined games", firstLine(banner))
	return b.compareWithFairy(ctx, definedPerfts)
}

func (b *bench) compareWithFairy(ctx context.Context, cases []perftCase) error {
	for _, c := range cases {
		peer := func(order string) command {
			script := fmt.Sprintf("uci\nsetoption name UCI_Variant value %s\nposition startpos\n%s\n", c.variant, order)
			return command{args: []string{b.fairyStockfish}, input: script}
		}
		if err := b.comparePerft(ctx, c, "Fairy-Stockfish", peer("isready"), peer(fmt.Sprint("go perft ", c.depth)), atLeast(2)); err != nil {
			return err
		}
	}
	return nil
}
