package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/output"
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
	run, err := f.newRun(cmd, names)
	if err != nil {
		return err
	}
	run.memoryGrows = f.unique
	findings := cmd.ErrOrStderr()
	run.printer = newCheckPrinter(findings, findings, func(out io.Writer) findingStyle { return textFindings{out} })

	outputs, err := f.openOutputs(cmd, run)
	if err != nil {
		return err
	}
	defer outputs.Close()
	inputs, err := mindOwnOutput(run, outputs)
	if err != nil {
		return err
	}
	ctx, err := outputs.Begin(cmd.Context(), inputs)
	if err != nil {
		return err
	}
	if formatter.Output = (outputWriter{outputs.Games}); outputs.Rejects != nil {
		formatter.Rejects = outputWriter{outputs.Rejects}
	}
	dropped := 0
	formatter.OnDuplicate = func(double audit.Duplicate) {
		dropped++
		run.progress.clear()
		printLine(run.printer.out, "%s:%d: game %d: dropped, as it repeats game %d of %s.",
			double.Source, double.Line, double.Number, double.FirstNumber, double.FirstSource)
	}

	err = run.readAll(ctx, func(ctx context.Context, part filePart, send sendReply) error {
		defer run.printer.out.Flush()
		return run.service.FormatFile(ctx, formatter, part.name, part.content, run.options, send)
	})
	if err != nil {
		return err
	}
	if f.unique {
		printLine(findings, "Dropped %s.", counted(dropped, "repeated game", "repeated games"))
	}
	// A bad game is no failure here: it has been written, to one file or the other.
	switch {
	case run.totals.unreadable > 0, f.strict && run.totals.empty > 0:
		outputs.Forgo("the games of some input are missing")
	case run.totals.games == 0 && outputs.Erases():
		outputs.Forgo("no game was read")
		return exitCode(exitTrouble)
	default:
		if err := outputs.Commit(ctx); err != nil {
			return err
		}
	}
	return run.totals.verdict(f.strict)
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

func (f *formatFlags) openOutputs(cmd *cobra.Command, run *checkRun) (*output.Pair, error) {
	for _, given := range [][2]string{{"--rejects", f.outputs.Rejects}, {"--output", f.outputs.Games}} {
		if flag, name := given[0], given[1]; packedEnding(name) != "" || hasZipName(name) {
			return nil, fmt.Errorf("%s %s: format writes plain text; to pack it, pipe it to another program", flag, name)
		}
	}
	f.outputs.Stdout, f.outputs.Stderr, f.outputs.Notice = cmd.OutOrStdout(), cmd.ErrOrStderr(), run.printer.notice
	return output.Open(f.outputs)
}

// mindOwnOutput deals with an input that is also an output, and returns those that are to be read.
func mindOwnOutput(run *checkRun, outputs *output.Pair) (inputs []fs.FileInfo, err error) {
	run.found.files = slices.DeleteFunc(run.found.files, func(file checkFile) bool { return file.inFolder && outputs.Streams(file.info) })
	for _, file := range run.found.files {
		switch replaced := outputs.Replaces(file.info); {
		case outputs.Streams(file.info):
			return nil, errors.New(file.name + ": this input is written to as well; to format a file in place, use -o and its name")
		case replaced && file.begun:
			return nil, errors.New("standard input is the file to replace, and its start has been read by another program")
		case replaced && file.inFolder:
			run.printer.notice(file.name, "this output is in a folder that is searched, so its present games are read too")
		}
		inputs = append(inputs, file.info)
	}
	return inputs, nil
}
