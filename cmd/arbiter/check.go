package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"

	"github.com/spf13/cobra"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service"
)

// exitInvalid is the exit code when a game is not valid.
const exitInvalid = 1

type checkFlags struct {
	json, all, source, strict bool
	variant                   string
	workers                   int
	limits                    service.Limits
	replicas                  replicaFlags
}

func newCheckCommand() *cobra.Command {
	flags := &checkFlags{limits: service.DefaultLimits()}
	command := &cobra.Command{
		Use:   "check [FILE|DIR|-]...",
		Short: "Check the games in PGN files, and say which are wrong, where and why",
		Long: `Check the games in PGN files, and say which are wrong, where and why.

A file may be plain, gzip or zstd, and of any size. A folder is searched, with the folders in it,
for names that end in .pgn, .pgn.gz or .pgn.zst. With - or no name, standard input is read.

The exit status is 0 when every game is valid, 1 when one is not, and 2 when something could not
be read.`,
		Example: `  arbiter check club.pgn
  arbiter check --source season/
  arbiter check --json --server 10.0.0.5:50051,10.0.0.6:50051 dump.pgn.zst`,
		RunE: flags.run,
	}
	set := command.Flags()
	set.SortFlags = false
	set.BoolVar(&flags.json, "json", false, "print a line of JSON for each report, and for each file's summary")
	set.BoolVar(&flags.all, "all", false, "report clean games too")
	set.BoolVar(&flags.source, "source", false, "print each reported game's own text")
	set.BoolVar(&flags.strict, "strict", false, "exit 1 for warnings too")
	set.StringVar(&flags.variant, "variant", "", "the variant of games that name none (default standard)")
	set.IntVar(&flags.workers, "workers", 0, "cores to use (default all); with --server, calls at once (default 8, or 4 an address)")
	flags.replicas.register(set)

	limits := &flags.limits
	set.Var((*sizeFlag)(&limits.GameBytes), "max-game-bytes", "one game; the other limits are for checks without --server")
	set.Var((*sizeFlag)(&limits.TagBytes), "max-tag-bytes", "the tags of one game")
	set.Var((*sizeFlag)(&limits.PositionBytes), "max-position-bytes", "a FEN tag")
	set.Var((*sizeFlag)(&limits.MoveBytes), "max-move-bytes", "one move")
	set.Var((*countFlag)(&limits.Plies), "max-plies", "plies in one line of a game")
	set.Var((*countFlag)(&limits.VariationDepth), "max-variation-depth", "nesting of variations")
	return command
}

func (f *checkFlags) run(cmd *cobra.Command, names []string) error {
	if f.workers < 0 || f.workers > maxWorkers {
		return fmt.Errorf("--workers: %d is not between 1 and %d", f.workers, maxWorkers)
	}
	if _, err := rules.Lookup(f.variant); err != nil {
		return fmt.Errorf("--variant: %w", err)
	}
	if others := f.limits; f.replicas.server != "" {
		if others.GameBytes = service.DefaultLimits().GameBytes; others != service.DefaultLimits() {
			return errors.New("--server: the servers' own limits hold, so only --max-game-bytes may be set here")
		}
	}
	if len(names) == 0 {
		if isTerminalStream(cmd.InOrStdin()) {
			return errors.New("name a PGN file or a folder to check, as in: arbiter check games.pgn")
		}
		names = []string{standardInput}
	}

	run := &checkRun{
		options: service.CheckOptions{Variant: f.variant, ProblemsOnly: !f.all, IncludeSource: f.source},
		stdin:   cmd.InOrStdin(),
	}
	limits := f.limits
	if f.replicas.server != "" {
		connection, calls, err := f.replicas.dial()
		if err != nil {
			return err
		}
		defer connection.Close()
		run.options.Replicas, limits.BulkWorkers = arbiterv1.NewRulesServiceClient(connection), cmp.Or(f.workers, calls)
	} else {
		cores := runtime.GOMAXPROCS(0)
		limits.BulkWorkers = cmp.Or(f.workers, cores)
		// Reading and printing count towards the cores that were asked for.
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(min(limits.BulkWorkers, cores)))
	}
	defer runtime.KeepAlive(ballast(6 << 20))
	// Left alone, Go would let garbage grow as large as a zstd window.
	defer limitMemory(64<<20 + int64(limits.BulkWorkers)*(4<<20))()
	run.service = service.New(service.Options{Limits: limits})

	found := findFiles(names)
	run.progress = newCheckProgress(cmd.ErrOrStderr(), found.files)
	run.printer = newCheckPrinter(cmd.OutOrStdout(), cmd.ErrOrStderr(), f.json)
	run.totals.passedOver = found.passedOver
	if err := run.checkAll(cmd.Context(), found.files); err != nil {
		return err
	}
	return run.totals.verdict(f.strict)
}

// maxWorkers keeps a slip of the finger from using up memory.
const maxWorkers = 1024

// A checkRun is one use of the command.
type checkRun struct {
	service  *service.Service
	options  service.CheckOptions
	stdin    io.Reader
	printer  *checkPrinter
	progress *checkProgress
	totals   checkTotals
}

// checkTotals count the games of the files that were read to their end.
type checkTotals struct {
	games, invalid, withWarnings  int64
	files, unreadable, passedOver int
}

func (t checkTotals) verdict(strict bool) error {
	switch {
	case t.unreadable > 0:
		return exitCode(exitTrouble)
	case t.invalid > 0, strict && t.withWarnings > 0:
		return exitCode(exitInvalid)
	default:
		return nil
	}
}

func (r *checkRun) checkAll(ctx context.Context, files []checkFile) error {
	defer r.progress.clear()
	for _, file := range files {
		err := r.checkFile(ctx, file)
		if err == nil {
			continue
		}
		r.progress.clear()
		if ctx.Err() != nil {
			return errors.New("stopped before the end")
		}
		// Neither a broken output nor a lost server would serve the next file.
		if _, lost := errors.AsType[replicaError](err); lost || r.printer.err != nil {
			r.printer.errorLine(file.name, err)
			return err
		}
		r.totals.unreadable++
		r.printer.unreadable(file.name, err)
	}
	r.progress.clear()
	return r.printer.finish(r.totals)
}

func (r *checkRun) checkFile(ctx context.Context, file checkFile) error {
	content, err := file.open(ctx, r.stdin)
	if err != nil {
		return err
	}
	defer content.Close()

	options := r.options
	options.Progress = func(games int) { r.progress.show(r.totals.games + int64(games)) }
	return r.service.CheckFile(ctx, r.progress.count(content), options, func(reply *arbiterv1.CheckPgnResponse) error {
		if summary := reply.GetSummary(); summary != nil {
			r.totals.files++
			r.totals.games += int64(summary.GetGames())
			r.totals.invalid += int64(summary.GetInvalid())
			r.totals.withWarnings += int64(summary.GetWithWarnings())
		}
		r.progress.clear()
		return r.printer.reply(file.name, reply)
	})
}
