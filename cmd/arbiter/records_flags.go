package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/findings"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/source"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/terminal"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/rules/pgn"
	"github.com/arbiter/arbiter/service"
)

const recordsHelp = `A file holds PGN, or shogi's KIF, KI2 or CSA. It may be plain, gzip, zstd, bzip2 or zip, and of any
size. A folder or zip archive is searched for names that end in
` + source.Endings + `.
With - or no name, standard input is read.

The exit status is 0 when every game is valid, 1 when one is not, and 2 when something could not
be read.`

const (
	// maxWorkers keeps a slip of the finger from using up memory.
	maxWorkers = 1024
	// zstdWindowBytes is the window of zstd --long, and the most that zstd -d takes unasked.
	zstdWindowBytes = 128 << 20
)

// recordFlags are shared by the commands that read files of games.
type recordFlags struct {
	options service.CheckOptions
	limits  service.Limits
	strict  bool
	workers int
}

func (f *recordFlags) register(set *pflag.FlagSet) {
	options, limits := &f.options, &f.limits
	set.BoolVar(&f.strict, "strict", false, "exit 1 for warnings too, and for a file with no game")
	set.BoolVar(&options.SuggestFixes, "suggest", false, "suggest which move to change, and to what, when a move is illegal")
	set.BoolVar(&options.CheckMarks, "marks", false, "warn of a +, # or x that the board contradicts, and of a move number out of step")
	set.StringVar(&options.Variant, "variant", "", "the variant of games that name none (default standard)")
	set.StringVar(&options.PieceLetters, "piece-letters", "", "a language such as de, or the letters for K, Q, R, B and N such as KDTLS (default English)")
	set.StringVar(&options.Notation, "notation", "", "the `name` of the moves' notation in the games that have it, such as ucci for ranks from 0")
	set.StringVar(&options.Encoding, "encoding", "", "the files' encoding, such as windows-1250 (default UTF-8, UTF-16 or the format's own)")
	set.IntVar(&f.workers, "workers", 0, "cores to use (default all)")

	*limits = service.DefaultLimits()
	limits.WindowBytes = zstdWindowBytes
	addLimitFlags(set, limits, &limits.GameBytes, &limits.TagBytes, &limits.PositionBytes, &limits.MoveBytes,
		&limits.Plies, &limits.VariationDepth, &limits.WindowBytes)
}

// useCores has the games replayed here, on as many cores as were asked for.
func (f *recordFlags) useCores() (restore func()) {
	cores := runtime.GOMAXPROCS(0)
	f.limits.BulkWorkers = cmp.Or(f.workers, cores)
	// Reading and printing count towards them.
	runtime.GOMAXPROCS(min(f.limits.BulkWorkers, cores))
	return func() { runtime.GOMAXPROCS(cores) }
}

// newRun refuses a wrong option once, before any file is read. The findings go to out.
func (f *recordFlags) newRun(cmd *cobra.Command, names []string, out io.Writer, style findings.Style) (*recordRun, error) {
	if f.workers < 0 || f.workers > maxWorkers {
		return nil, fmt.Errorf("--workers: %d is not between 1 and %d", f.workers, maxWorkers)
	}
	catalog, err := loadCatalog(cmd)
	if err != nil {
		return nil, err
	}
	asked := audit.Options{Notation: f.options.Notation}
	if strings.TrimSpace(f.options.Variant) != "" {
		if asked.Variant, err = catalog.Lookup(f.options.Variant); err != nil {
			return nil, fmt.Errorf("--variant: %w", err)
		}
	}
	if err := asked.Validate(); err != nil {
		return nil, fmt.Errorf("--notation: %w", err)
	}
	if _, err := pgn.ParsePieceLetters(f.options.PieceLetters); err != nil {
		return nil, fmt.Errorf("--piece-letters: %w", err)
	}
	if _, err := htmlindex.Get(cmp.Or(f.options.Encoding, "utf-8")); err != nil {
		return nil, fmt.Errorf("--encoding: %q is not the name of an encoding, such as windows-1250", f.options.Encoding)
	}
	if len(names) == 0 {
		if terminal.Is(cmd.InOrStdin()) {
			return nil, errors.New("name a PGN file or a folder, as in: " + cmd.CommandPath() + " games.pgn")
		}
		names = []string{source.StandardInput}
	}
	inputs := source.Find(names, cmd.InOrStdin())
	return &recordRun{
		service: service.New(service.Options{Limits: f.limits, Catalog: catalog}), options: f.options, inputs: inputs,
		printer: findings.NewPrinter(out, cmd.ErrOrStderr(), style), progress: terminal.NewProgress(cmd.ErrOrStderr(), inputs.Size()),
	}, nil
}

func (f *recordFlags) verdict(totals findings.Totals) error {
	switch {
	case totals.Unreadable > 0:
		return exitCode(exitTrouble)
	case totals.Invalid > 0, f.strict && (totals.WithWarnings > 0 || totals.Empty > 0):
		return exitCode(exitInvalid)
	default:
		return nil
	}
}
