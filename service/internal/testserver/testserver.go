// Package testserver runs a real server on loopback for the tests of its clients.
package testserver

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"github.com/arbiter/arbiter/service/server"
)

// Start runs a server with the default settings, as changed by options, until the test ends.
func Start(t *testing.T, options ...func(*server.Config)) *server.Server {
	t.Helper()
	config := server.DefaultConfig()
	config.HTTPAddr, config.GRPCAddr, config.MetricsAddr = "127.0.0.1:0", "127.0.0.1:0", "127.0.0.1:0"
	config.Logger = slog.New(slog.DiscardHandler)
	config.ShutdownDelay, config.ShutdownGrace = 0, 0
	for _, option := range options {
		option(&config)
	}
	srv, err := server.Listen(config)
	if err != nil {
		t.Fatal(err)
	}
	stopped := make(chan error)
	go func() { stopped <- srv.Serve(t.Context()) }()
	t.Cleanup(func() {
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	return srv
}

// WithKey is an option that makes the server ask for an API key.
func WithKey(t *testing.T, key string) func(*server.Config) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "keys")
	if err := os.WriteFile(file, []byte(key+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return func(config *server.Config) { config.APIKeysFile = file }
}
