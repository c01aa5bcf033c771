//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/audit"
)

// measureProofCost reports the quick proof's part in checking a record and in ApplyMove. The service
// cannot run without it, so the proof is timed apart, on the same positions and as often as they run it.
func (b *bench) measureProofCost(ctx context.Context, s *server) error {
	finals, err := b.finalPositions(ctx)
	if err != nil {
		return err
	}
	turns, err := b.middlegames(ctx)
	if err != nil {
		return err
	}
	middlegames := make([]string, len(turns))
	for i, t := range turns {
		middlegames[i] = t.position
	}
	samples, err := b.inTurn(
		proofTime(finals), b.check("1", b.games).timed(ctx, summary),
		proofTime(middlegames), s.efficiency(ctx, s.applyMove(turns), 1, b.loadTime))
	if err != nil {
		return err
	}
	note := func(what string, proofs, proof, whole float64) {
		b.report.note("The quick proof in "+what, fmt.Sprintf("%.0f ns a proof, **%.1f%%** of the work (target 5%%)", 1e9*proof, 100*proofs*proof/whole))
	}
	// A record that is not reported takes a proof only for its winner. ApplyMove takes one before its move and one after.
	note("`check`", 1, samples[0].median(), samples[1].median()/float64(len(finals)))
	note("`ApplyMove`", 2, samples[2].median(), 1/samples[3].median())
	return nil
}

// proofTime returns the trial of the seconds that the quick proof takes for one side, on average.
func proofTime(positions []string) trial {
	return func() (float64, error) {
		// So few games stay in the cache, as the one in hand does in the service.
		var games [32]*rules.Game
		for i := range games {
			var err error
			if games[i], err = newGame("standard", ""); err != nil {
				return 0, err
			}
		}
		var spent time.Duration
		for some := range slices.Chunk(positions, len(games)) {
			for i, position := range some {
				if err := games[i].Reset(position); err != nil {
					return 0, err
				}
			}
			start := time.Now()
			for _, game := range games[:len(some)] {
				game.CannotWin(game.Turn())
			}
			spent += time.Since(start)
		}
		return spent.Seconds() / float64(len(positions)), nil
	}
}

// finalPositions returns where each game of standard chess ends.
func (b *bench) finalPositions(ctx context.Context) ([]string, error) {
	file, err := os.Open(b.games)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	var positions []string
	_, err = audit.CheckPGN(ctx, file, audit.Options{}, func(progress audit.Progress) error {
		for _, report := range progress.Reports {
			if report.Variant == "standard" && report.Position != "" {
				positions = append(positions, report.Position)
			}
		}
		return nil
	})
	return positions, err
}
