// Command arbiter judges chess and its variants: as a server, or from the command line.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/output"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/terminal"
)

// The exit codes of every command.
const (
	exitInvalid = 1 // a game or a definition is not valid
	exitTrouble = 2 // the work could not be done
)

// exitCode is an error that has been reported already, and only sets the exit code.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks a command to finish; a second kills it.
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run carries out a command line and returns its exit code.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	for line := range strings.SplitSeq("arbiter: "+strings.TrimSpace(err.Error()), "\n") {
		fmt.Fprintln(stderr, terminal.Printable(strings.ReplaceAll(line, "\t", "  ")))
	}
	return exitTrouble
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "arbiter",
		Short: "Arbiter judges chess and its variants.",
		Long: "Arbiter judges chess and its variants.\n\n" +
			"Every flag is also a variable: --http-addr is ARBITER_HTTP_ADDR. The flag wins.",
		Version:           versionLine(),
		SilenceUsage:      true,
		SilenceErrors:     true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return readVariables(cmd.Flags()) },
	}
	root.SetVersionTemplate("{{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})
	addCatalogFlag(root.PersistentFlags())
	root.AddCommand(
		newServeCommand(),
		newCheckCommand(),
		newFormatCommand(output.System{}),
		newMovesCommand(),
		newWinnableCommand(),
		newPerftCommand(),
		newVariantsCommand(),
		newVersionCommand(),
	)
	return root
}

// readVariables sets each flag that the command line left alone from its variable, unless that is empty.
func readVariables(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		name := variableFor(flag.Name)
		if value := os.Getenv(name); value != "" && !flag.Changed && flag.Name != "help" && err == nil {
			if err = flags.Set(flag.Name, value); err != nil {
				err = fmt.Errorf("%s: %w", name, err)
			}
		}
	})
	return err
}

func variableFor(flag string) string {
	return "ARBITER_" + strings.ToUpper(strings.ReplaceAll(flag, "-", "_"))
}
