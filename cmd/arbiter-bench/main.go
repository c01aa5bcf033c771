//go:build linux

// Arbiter-bench measures Arbiter beside its peers, in turn and in one run, and
// prints the tables of docs/performance.md. It needs Linux, for /proc.
//
//	arbiter-bench [flags] [FILE.pgn]...
//
// The files are the games to check, and the source of the positions sent to the
// server. With none, it plays random games to stand in for them.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"time"
)

// bench is one run's settings and results.
type bench struct {
	arbiter, stockfish, fairyStockfish, pgnExtract string
	rounds                                         int
	loadTime                                       time.Duration
	lichess, winnability                           string
	profile, dump                                  string

	scratch    string // a folder that goes when the run ends
	games      string // one file of all the games
	gamesBytes int64
	progress   io.Writer
	report     report
}

var suites = []struct {
	name string
	run  func(*bench, context.Context) error
}{
	{"records", (*bench).measureRecords},
	{"perft", (*bench).measurePerft},
	{"defined", (*bench).measureDefinedPerft},
	{"more-defined", func(b *bench, ctx context.Context) error { return b.compareWithFairy(ctx, morePerfts) }},
	{"scaling", (*bench).measureScaling},
	{"zstd", (*bench).measureZstd},
	{"fixes", (*bench).measureFixes},
	{"endings", (*bench).measureEndings},
	{"serve", (*bench).measureServer},
}

func suiteNames() []string {
	var names []string
	for _, suite := range suites {
		names = append(names, suite.name)
	}
	return names
}

func main() {
	b := bench{progress: os.Stderr}
	flag.StringVar(&b.arbiter, "arbiter", "bin/arbiter", "the `binary` to measure")
	flag.StringVar(&b.stockfish, "stockfish", findPeer("stockfish"), "the peer for perft")
	flag.StringVar(&b.fairyStockfish, "fairy-stockfish", findPeer("fairy-stockfish"), "the peer for games by definition")
	flag.StringVar(&b.pgnExtract, "pgn-extract", findPeer("pgn-extract"), "the peer for checking records")
	flag.StringVar(&b.lichess, "lichess", "", "a plain PGN `file` from Lichess's database; with none, the games are given clocks")
	flag.StringVar(&b.winnability, "winnability", "", "the `folder` of misjudged.txt, fair.txt and composed.tsv")
	flag.IntVar(&b.rounds, "rounds", 15, "how many times to run each contender")
	flag.DurationVar(&b.loadTime, "load-time", time.Second, "how long each round loads the server with each kind of call")
	flag.StringVar(&b.profile, "profile", "", "measure nothing, but write a CPU profile of the loaded server to this `file`")
	flag.StringVar(&b.dump, "write-dump", "", "measure nothing, but write the Lichess dump to this `file`")
	only := flag.String("only", strings.Join(suiteNames(), ","), "the `suites` to run")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := b.run(ctx, strings.Split(*only, ","), flag.Args())
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "arbiter-bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(ctx context.Context, only, files []string) (err error) {
	if b.rounds < 1 || b.loadTime < 100*time.Millisecond {
		return errors.New("-rounds must be at least 1, and -load-time at least 100ms")
	}
	for _, name := range only {
		if !slices.Contains(suiteNames(), name) {
			return fmt.Errorf("-only: %q is none of %s", name, strings.Join(suiteNames(), ", "))
		}
	}
	if b.scratch, err = os.MkdirTemp("", "arbiter-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)

	b.report.note("Machine", describeMachine())
	if err := b.gatherGames(files); err != nil {
		return err
	}
	if b.dump != "" {
		_, err := b.writeDump(b.dump)
		return err
	}
	if b.profile != "" {
		return b.profileServer(ctx, b.profile)
	}
	defer b.report.print(os.Stdout) // what was measured is worth having even if a later suite fails
	for _, suite := range suites {
		if slices.Contains(only, suite.name) {
			fmt.Fprintf(b.progress, "measuring %s ", suite.name)
			err := suite.run(b, ctx)
			if fmt.Fprintln(b.progress); err != nil {
				return fmt.Errorf("%s: %w", suite.name, err)
			}
		}
	}
	return nil
}
