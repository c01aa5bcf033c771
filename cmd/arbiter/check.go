package main

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/findings"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/replicas"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/source"
	"github.com/arbiter/arbiter/service"
)

type checkFlags struct {
	recordFlags
	json, csv, all bool
	replicas       replicas.Options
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
	set.StringVar(&flags.replicas.Server, "server", "", "replay on servers: gRPC addresses separated by commas, or dns:///HOST:PORT")
	set.StringVar(&flags.replicas.Key, "api-key", "", "the API key for --server; ARBITER_API_KEY keeps it out of the process list")
	set.BoolVar(&flags.replicas.TLS, "tls", false, "reach --server over TLS; each of the next four flags implies it")
	set.StringVar(&flags.replicas.CA, "tls-ca", "", "a PEM file of authorities to trust, in place of the system's")
	set.StringVar(&flags.replicas.ServerName, "tls-server-name", "", "the name in the servers' certificate, if it is not their host")
	set.StringVar(&flags.replicas.ClientCert, "tls-client-cert", "", "a PEM certificate, for servers that ask for one")
	set.StringVar(&flags.replicas.ClientCertKey, "tls-client-key", "", "the PEM key of --tls-client-cert")
	return command
}

func (f *checkFlags) run(cmd *cobra.Command, names []string) error {
	if f.json && f.csv {
		return errors.New("--json and --csv are two forms of the output: choose one")
	}
	f.options.ProblemsOnly = !f.all
	if f.replicas.Server == "" {
		defer f.useCores()()
	} else {
		connection, err := f.useReplicas()
		if err != nil {
			return err
		}
		defer connection.Close()
	}
	run, err := f.newRun(cmd, names, cmd.OutOrStdout(), f.style())
	if err != nil {
		return err
	}
	err = run.readAll(cmd.Context(), func(ctx context.Context, part source.Part, send sendReply) error {
		return run.service.CheckFile(ctx, part.Content, run.options, send)
	})
	return cmp.Or(err, f.verdict(run.printer.Totals))
}

func (f *checkFlags) style() findings.Style {
	switch {
	case f.json:
		return findings.JSON{}
	case f.csv:
		return findings.CSV{Source: f.options.IncludeSource}
	default:
		return findings.Text{}
	}
}

func (f *checkFlags) useReplicas() (io.Closer, error) {
	// Games are unpacked and cut apart here, so those two limits are ours.
	others, defaults := f.limits, service.DefaultLimits()
	if others.GameBytes, others.WindowBytes = defaults.GameBytes, defaults.WindowBytes; others != defaults {
		return nil, errors.New("--server: the servers' own limits hold, so only --max-game-bytes and --max-window-bytes may be set here")
	}
	connection, calls, err := f.replicas.Dial()
	if err != nil {
		return nil, err
	}
	f.options.Replicas, f.limits.BulkWorkers = arbiterv1.NewRulesServiceClient(connection), cmp.Or(f.workers, calls)
	return connection, nil
}
