package main

import (
	"fmt"
	"io"
	"log/slog"
	"net"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/arbiter/arbiter/service/server"
)

// unbudgetedBytes is room for what --memory-budget does not count: small calls, connections and games' tables.
const unbudgetedBytes = 96 << 20

func newServeCommand() *cobra.Command {
	settings := serveSettings{Config: server.DefaultConfig()}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the API over gRPC and JSON",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			defer runtime.KeepAlive(ballast(16 << 20))
			if settings.Logger, err = newLogger(cmd.ErrOrStderr(), settings.logLevel, settings.logFormat); err != nil {
				return err
			}
			if settings.Catalog, err = loadCatalog(cmd); err != nil {
				return err
			}
			for _, refused := range settings.Catalog.Refused() {
				settings.Logger.Warn("a game's definition was refused", "variant", refused.ID, "error", refused.Err)
			}
			srv, err := server.Listen(settings.Config)
			if err != nil {
				return err
			}
			// Left alone, Go would let garbage double a heap that fills the budget.
			defer limitMemory(int64(settings.Limits.MemoryBytes) + unbudgetedBytes)()
			printWelcome(cmd.OutOrStdout(), srv, &settings.Config)
			return srv.Serve(cmd.Context())
		},
	}
	settings.addFlags(cmd.Flags())
	return cmd
}

func newLogger(w io.Writer, levelName, format string) (*slog.Logger, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(levelName)) != nil {
		return nil, fmt.Errorf("--log-level: %q is not debug, info, warn or error", levelName)
	}
	options := &slog.HandlerOptions{Level: level}
	switch format {
	case "text":
		return slog.New(slog.NewTextHandler(w, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(w, options)), nil
	}
	return nil, fmt.Errorf("--log-format: %q is not text or json", format)
}

func printWelcome(w io.Writer, srv *server.Server, config *server.Config) {
	base, curl := "http://"+reachable(srv.HTTPAddr()), "curl"
	if config.TLSCertFile != "" {
		base = "https://" + reachable(srv.HTTPAddr())
	}
	if config.APIKeysFile != "" {
		curl += ` -H "Authorization: Bearer $KEY"`
	}
	pages := ""
	if !config.NoUI {
		pages = fmt.Sprintf("Play at %s/ and browse the API at %[1]s/docs/\n", base)
	}
	fmt.Fprintf(w, `Arbiter is listening:
  HTTP     %s
  gRPC     %s
  metrics  http://%s/metrics
%sTry:
  %s %[1]s/v1/moves:apply -d '{"moves": ["f3", "e5", "g4"], "move": "Qh4"}'
`, base, reachable(srv.GRPCAddr()), reachable(srv.MetricsAddr()), pages, curl)
}

// reachable turns the address of every interface into one that can be dialled.
func reachable(addr string) string {
	if host, port, err := net.SplitHostPort(addr); err == nil && net.ParseIP(host).IsUnspecified() {
		return net.JoinHostPort("localhost", port)
	}
	return addr
}
