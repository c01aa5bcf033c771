//go:build clients

package contract

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/service/internal/testserver"
)

const root = "../../../.."

// The generated clients are those that .ci/clients has written.
func TestClientsPrintWhatTheGuidesShow(t *testing.T) {
	const key = "clients-test-key"
	srv := testserver.Start(t, testserver.WithKey(t, key))
	overGRPC, overHTTP := srv.GRPCAddr(), "http://"+srv.HTTPAddr()
	for _, test := range []struct{ guide, command, address string }{
		{"game-backend.md", "go run ./docs/clients/go", overGRPC},
		{"game-backend.md", "python3 docs/clients/backend.py", overHTTP},
		{"game-backend.md", "node docs/clients/backend.mjs", overHTTP},
		{"generating-clients.md", "PYTHONPATH=docs/clients/generated python3 docs/clients/typed.py", overGRPC},
		{"generating-clients.md", "node docs/clients/generated/typed.js", overHTTP},
	} {
		t.Run(test.command, func(t *testing.T) {
			run := func(key string) (string, error) {
				client := exec.CommandContext(t.Context(), "env", append(strings.Fields(test.command), test.address)...)
				client.Dir, client.Env = root, append(os.Environ(), "API_KEY="+key, "no_proxy=127.0.0.1")
				output, err := client.CombinedOutput()
				return string(output), err
			}
			if got, err := run(key); err != nil || strings.TrimSpace(got) != shownOutput(t, test.guide, test.command) {
				t.Errorf("error %v, and %s should show this output:\n%s", err, test.guide, got)
			}
			if got, err := run(""); err == nil || !strings.Contains(got, "Authorization") {
				t.Errorf("with no key: error %v and output\n%s\nwant the server's message", err, got)
			}
		})
	}
}

// shownOutput returns the first block of plain text that follows a command in a guide.
func shownOutput(t *testing.T, guide, command string) string {
	t.Helper()
	page, err := os.ReadFile(root + "/docs/" + guide)
	must(t, err)
	_, rest, _ := strings.Cut(string(page), command)
	_, rest, _ = strings.Cut(rest, "```text\n")
	output, _, found := strings.Cut(rest, "```")
	if !found {
		t.Fatalf("%s does not show %q and its output", guide, command)
	}
	return strings.TrimSpace(output)
}
