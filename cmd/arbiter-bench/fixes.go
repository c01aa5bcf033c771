//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/arbiter/arbiter/rules"
)

// measureFixes changes one file or rank of one move in each game, and looks for the true move
// among the fixes of those games that are then refused.
func (b *bench) measureFixes(ctx context.Context) error {
	const wanted = 2000
	lines, err := b.mainLines(wanted)
	if err != nil {
		return err
	}
	game, err := newGame("standard", "")
	if err != nil {
		return err
	}
	game.SetPlayOn(true)
	random := rand.New(rand.NewPCG(1, 1))
	var first, listed float64
	var milliseconds sample
	for _, line := range lines {
		if !replay(game, line) || ctx.Err() != nil {
			continue
		}
		played := game.History()
		ply := slip(line, random)
		if replay(game, line) {
			continue
		}
		start := time.Now()
		fixes := game.SuggestFixes(line)
		milliseconds = append(milliseconds, time.Since(start).Seconds()*1000)

		replay(game, line[:ply])
		truth, err := game.Play(played[ply])
		if err != nil {
			return err
		}
		rank := slices.IndexFunc(fixes, func(fix rules.Fix) bool { return fix.Ply == ply+1 && fix.SAN == truth.SAN })
		if rank == 0 {
			first++
		}
		if rank >= 0 {
			listed++
		}
	}
	if len(milliseconds) == 0 {
		return errors.New("no game of standard chess was refused after a slip")
	}
	refused := float64(len(milliseconds))
	b.report.note(fmt.Sprintf("Fixes, for %.0f games refused after one slip", refused),
		fmt.Sprintf("the true move first in %.1f%%, among the three in %.1f%%", 100*first/refused, 100*listed/refused))
	b.report.note("Fixes, time for a game", fmt.Sprintf("median %.1f ms, 99th percentile %.1f ms",
		milliseconds.median(), milliseconds.quantile(0.99)))
	return ctx.Err()
}

// slip changes a file or a rank of one of the line's moves to any other, and returns that move's index.
func slip(line []string, random *rand.Rand) int {
	for {
		ply := random.IntN(len(line))
		move := []byte(line[ply])
		at := random.IntN(len(move))
		for _, names := range []string{"abcdefgh", "12345678"} {
			if was := strings.IndexByte(names, move[at]); was >= 0 {
				move[at] = names[(was+1+random.IntN(len(names)-1))%len(names)]
				line[ply] = string(move)
				return ply
			}
		}
	}
}
