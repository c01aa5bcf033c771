//go:build clients

package apidocs_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/service/internal/testserver"
)

func TestClientsPrintWhatTheGuideShows(t *testing.T) {
	const key, root = "clients-test-key", "../../.."
	guide, err := os.ReadFile(root + "/docs/game-backend.md")
	must(t, err)
	_, rest, _ := strings.Cut(string(guide), "```text\n")
	want, _, found := strings.Cut(rest, "```")
	if !found {
		t.Fatal("the guide shows no output")
	}

	srv := testserver.Start(t, testserver.WithKey(t, key))
	clients := map[string]string{
		"go run ./docs/clients/go":        srv.GRPCAddr(),
		"python3 docs/clients/backend.py": "http://" + srv.HTTPAddr(),
		"node docs/clients/backend.mjs":   "http://" + srv.HTTPAddr(),
	}
	for command, address := range clients {
		words := strings.Fields(command)
		run := func(key string) (string, error) {
			client := exec.CommandContext(t.Context(), words[0], append(words[1:], address)...)
			client.Dir, client.Env = root, append(os.Environ(), "API_KEY="+key, "no_proxy=127.0.0.1")
			output, err := client.CombinedOutput()
			return string(output), err
		}
		t.Run(words[0], func(t *testing.T) {
			if !strings.Contains(string(guide), command) {
				t.Errorf("the guide does not show %q", command)
			}
			if got, err := run(key); err != nil || strings.TrimSpace(got) != strings.TrimSpace(want) {
				t.Errorf("error %v and output\n%s\nwant\n%s", err, got, want)
			}
			if got, err := run(""); err == nil || !strings.Contains(got, "Authorization") {
				t.Errorf("with no key: error %v and output\n%s\nwant the server's message", err, got)
			}
		})
	}
}
