package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/findings"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/output"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/source"
	"github.com/arbiter/arbiter/rules/audit"
)

type formatFlags struct {
	recordFlags
	outputs output.Options
	strip   []string
	unique  bool
}

func newFormatCommand(disk output.Disk) *cobra.Command {
	flags := &formatFlags{outputs: output.Options{Disk: disk}}
	command := &cobra.Command{
		Use:   "format [FILE|DIR|-]...",
		Short: "Write the games of PGN files as one clean file",
		Long: `Write the games of PGN files as one clean file, in PGN's export format.

Every tag, comment, sign and variation is kept. A game with a problem or a bad variation is copied
as it stands. Findings go to standard error, as check would print them.

` + recordsHelp + ` The files of --output and --rejects are replaced only once all input has been read.`,
		Example: `  arbiter format club.pgn
  arbiter format --unique -o clean.pgn --rejects to-mend.pgn season/
  arbiter format --strip comments,variations,nags dump.pgn.zst | zstd > bare.pgn.zst`,
		RunE: flags.run,
	}
	set := command.Flags()
	set.SortFlags = false
	set.StringVarP(&flags.outputs.Games, "output", "o", "", "write to this `file`, which may be one of the inputs (default standard output)")
	set.StringVar(&flags.outputs.Rejects, "rejects", "", "copy bad games to this `file`, and not to the output")
	set.BoolVar(&flags.unique, "unique", false, "drop a game that repeats an earlier one, and say which")
	set.StringSliceVar(&flags.strip, "strip", nil, "drop these `parts`: comments, variations or nags, separated by commas")
	flags.register(set)
	return command
}

func (f *formatFlags) run(cmd *cobra.Command, names []string) error {
	formatter, err := f.newFormatter()
	if err != nil {
		return err
	}
	f.options.ProblemsOnly = true
	defer f.useCores()()
	run, err := f.newRun(cmd, names, cmd.ErrOrStderr(), findings.Text{})
	if err != nil {
		return err
	}
	run.memoryGrows = f.unique

	f.outputs.Stdout, f.outputs.Stderr, f.outputs.Notice = cmd.OutOrStdout(), cmd.ErrOrStderr(), run.printer.Notice
	outputs, err := output.Open(f.outputs)
	if err != nil {
		return err
	}
	defer outputs.Close()
	ctx, err := outputs.Begin(cmd.Context(), run.inputs)
	if err != nil {
		return err
	}
	formatter.Output, formatter.Rejects = outputs.Games, outputs.Rejects
	dropped := 0
	formatter.OnDuplicate = func(double audit.Duplicate) {
		dropped++
		run.progress.Clear()
		run.printer.Line("%s:%d: game %d: dropped, as it repeats game %d of %s.",
			double.Source, double.Line, double.Number, double.FirstNumber, double.FirstSource)
	}

	err = run.readAll(ctx, func(ctx context.Context, part source.Part, send sendReply) error {
		defer run.printer.Flush()
		return outputs.Watch(part, func(content io.Reader, lossless bool) error {
			formatter.Lossless = lossless
			return run.service.FormatFile(ctx, formatter, part.Name, content, run.options, send)
		})
	})
	if err != nil {
		return err
	}
	if f.unique {
		fmt.Fprintf(cmd.ErrOrStderr(), "Dropped %s.\n", findings.Counted(dropped, "repeated game", "repeated games"))
	}
	// A bad game is no failure here: it has been written, to one file or the other.
	switch totals := run.printer.Totals; {
	case totals.Unreadable > 0, f.strict && totals.Empty > 0:
		outputs.Forgo("the games of some input are missing")
	case totals.Games == 0 && outputs.Erases():
		outputs.Forgo("no game was read")
		return exitCode(exitTrouble)
	default:
		if err := outputs.Commit(ctx); err != nil {
			return err
		}
	}
	return f.verdict(run.printer.Totals)
}

func (f *formatFlags) newFormatter() (*audit.Formatter, error) {
	formatter := &audit.Formatter{Unique: f.unique}
	for _, part := range f.strip {
		switch strings.ToLower(strings.TrimSpace(part)) {
		case "comments":
			formatter.StripComments = true
		case "variations":
			formatter.StripVariations = true
		case "nags":
			formatter.StripNAGs = true
		default:
			return nil, fmt.Errorf("--strip: %q is not comments, variations or nags", part)
		}
	}
	return formatter, nil
}
