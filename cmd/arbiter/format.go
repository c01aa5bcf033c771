package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbiter/arbiter/rules/audit"
)

type formatFlags struct {
	recordFlags
	output, rejects string
	strip           []string
	unique          bool
}

func newFormatCommand() *cobra.Command {
	flags := new(formatFlags)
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
	set.StringVarP(&flags.output, "output", "o", "", "write to this `file`, which may be one of the inputs (default standard output)")
	set.StringVar(&flags.rejects, "rejects", "", "copy bad games to this `file`, and not to the output")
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

	outputs, err := openOutputs(f.output, f.rejects, cmd.OutOrStdout())
	if err != nil {
		return err
	}
	defer outputs.discard()
	formatter.Output, formatter.Rejects = outputs.games, outputs.rejects
	if err := f.mindOwnOutput(run, cmd.OutOrStdout()); err != nil {
		return err
	}
	dropped := 0
	formatter.OnDuplicate = func(double audit.Duplicate) {
		dropped++
		run.progress.clear()
		printLine(run.printer.out, "%s:%d: game %d: dropped, as it repeats game %d of %s.",
			double.Source, double.Line, double.Number, double.FirstNumber, double.FirstSource)
	}

	err = run.readAll(cmd.Context(), func(ctx context.Context, name string, content io.Reader, send sendReply) error {
		defer run.printer.out.Flush()
		return run.service.FormatFile(ctx, formatter, name, content, run.options, send)
	})
	if err != nil {
		return err
	}
	if f.unique {
		printLine(findings, "Dropped %s.", counted(dropped, "repeated game", "repeated games"))
	}
	// A bad game is no failure here: it has been written, to one file or the other.
	if run.totals.unreadable > 0 || f.strict && run.totals.empty > 0 {
		for _, file := range outputs.pending {
			run.printer.notice(file.name, "not written, as the games of some input are missing")
		}
	} else if err := outputs.commit(); err != nil {
		return err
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

// mindOwnOutput deals with an input that is also an output. Standard output would be read while
// it grows, for ever. A named output is safe, but a folder may hold it from an earlier run.
func (f *formatFlags) mindOwnOutput(run *checkRun, stdout io.Writer) error {
	for _, name := range []string{f.output, f.rejects} {
		info, err := os.Stat(name)
		if err == nil && slices.ContainsFunc(run.found.files, func(file checkFile) bool { return file.inFolder && os.SameFile(file.info, info) }) {
			run.printer.notice(name, "this output is in a folder that is searched, so its present games are read too")
		}
	}
	stream, isFile := stdout.(*os.File)
	if !isFile || f.output != "" && f.output != standardInput && f.rejects != standardInput {
		return nil
	}
	written, err := stream.Stat()
	if err != nil || !written.Mode().IsRegular() {
		return nil
	}
	run.found.files = slices.DeleteFunc(run.found.files, func(file checkFile) bool {
		same := os.SameFile(file.info, written)
		if same && !file.inFolder {
			err = errors.New(file.name + " is standard output too; to format a file in place, use -o")
		}
		return same
	})
	return err
}
