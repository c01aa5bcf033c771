package main

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service"
)

type checkFlags struct {
	recordFlags
	json, csv, all bool
	replicas       replicaFlags
}

func newCheckCommand() *cobra.Command {
	flags := new(checkFlags)
	command := &cobra.Command{
		Use:   "check [FILE|DIR|-]...",
		Short: "Check the games in PGN files, and say which are wrong, where and why",
		Long:  "Check the games in PGN files, and say which are wrong, where and why.\n\n" + recordsHelp,
		Example: `  arbiter check club.pgn
  arbiter check --suggest --csv season/ > to-mend.csv
  arbiter check --json --server 10.0.0.5:50051,10.0.0.6:50051 dump.pgn.zst`,
		RunE: flags.run,
	}
	set := command.Flags()
	set.SortFlags = false
	set.BoolVar(&flags.json, "json", false, "print a line of JSON for each report, and for each file's summary")
	set.BoolVar(&flags.csv, "csv", false, "print a row for each finding, for a spreadsheet")
	set.BoolVar(&flags.all, "all", false, "report clean games too")
	set.BoolVar(&flags.options.IncludeSource, "source", false, "print each reported game's own text")
	flags.register(set)
	set.Lookup("workers").Usage += "; with --server, calls at once (default 8, or 4 an address)"
	flags.replicas.register(set)
	return command
}

func (f *checkFlags) run(cmd *cobra.Command, names []string) error {
	if f.json && f.csv {
		return errors.New("--json and --csv are two forms of the output: choose one")
	}
	f.options.ProblemsOnly = !f.all
	if f.replicas.server == "" {
		defer f.useCores()()
	} else {
		connection, err := f.useReplicas()
		if err != nil {
			return err
		}
		defer connection.Close()
	}
	run, err := f.newRun(cmd, names)
	if err != nil {
		return err
	}
	run.printer = newCheckPrinter(cmd.OutOrStdout(), cmd.ErrOrStderr(), f.style)
	err = run.readAll(cmd.Context(), func(ctx context.Context, part filePart, send sendReply) error {
		return run.service.CheckFile(ctx, part.content, run.options, send)
	})
	return cmp.Or(err, run.totals.verdict(f.strict))
}

func (f *checkFlags) style(out io.Writer) findingStyle {
	switch {
	case f.json:
		return jsonFindings{out}
	case f.csv:
		return newCSVFindings(out, f.options.IncludeSource)
	default:
		return textFindings{out}
	}
}

func (f *checkFlags) useReplicas() (io.Closer, error) {
	// Games are unpacked and cut apart here, so those two limits are ours.
	others, defaults := f.limits, service.DefaultLimits()
	if others.GameBytes, others.WindowBytes = defaults.GameBytes, defaults.WindowBytes; others != defaults {
		return nil, errors.New("--server: the servers' own limits hold, so only --max-game-bytes and --max-window-bytes may be set here")
	}
	connection, calls, err := f.replicas.dial()
	if err != nil {
		return nil, err
	}
	f.options.Replicas, f.limits.BulkWorkers = arbiterv1.NewRulesServiceClient(connection), cmp.Or(f.workers, calls)
	return connection, nil
}
