package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

const freePorts = "--http-addr 127.0.0.1:0 --grpc-addr 127.0.0.1:0 --metrics-addr 127.0.0.1:0"

// startServing runs serve until its welcome matches pattern. stop ends it, and returns its log.
func startServing(t *testing.T, pattern string, args ...string) (found []string, stop func() string) {
	ctx, cancel := context.WithCancel(t.Context())
	welcome, stdout := io.Pipe()
	var log strings.Builder
	exit := make(chan int, 1)
	go func() {
		defer stdout.Close()
		exit <- run(ctx, append(strings.Fields("serve "+freePorts), args...), nil, stdout, &log)
	}()
	stop = func() string {
		cancel()
		if code := <-exit; code != 0 {
			t.Errorf("exit %d", code)
		}
		return log.String()
	}
	for lines, text := bufio.NewScanner(welcome), ""; found == nil; found = regexp.MustCompile(pattern).FindStringSubmatch(text) {
		if !lines.Scan() {
			t.Fatalf("serve ended after %q: %s", text, stop())
		}
		text += lines.Text() + "\n"
	}
	return found, stop
}

// fetchText posts a body, or gets a page if there is none.
func fetchText(t *testing.T, url, body string) string {
	request, _ := http.NewRequest(http.MethodPost, url, strings.NewReader(body))
	if body == "" {
		request.Method = http.MethodGet
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	reply, _ := io.ReadAll(response.Body)
	return string(reply)
}

func TestServePrintsACallThatWorksAndStopsCleanly(t *testing.T) {
	t.Setenv("ARBITER_MAX_REQUEST_BYTES", "1KiB")
	call, stop := startServing(t, `curl (\S+) -d '(.*)'`)
	defer stop()
	for body, want := range map[string]string{call[2]: "TERMINATION_CHECKMATE", strings.Repeat(" ", 1025): "limit of 1024 bytes"} {
		if reply := fetchText(t, call[1], body); !strings.Contains(reply, want) {
			t.Errorf("got %s, want %s", reply, want)
		}
	}
}

func TestServeAddsTheGamesOfAFileAndWarnsOfTheRest(t *testing.T) {
	file := filepath.Join(t.TempDir(), "variants.ini")
	if err := os.WriteFile(file, []byte("[ours:chess]\ncastling = false\n\n[broken:chess]\nmaxRank = 99\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	found, stop := startServing(t, `(?s)HTTP +(\S+).*metrics +(\S+)\n.*curl.*\n`, "--variants-file", file)
	if reply := fetchText(t, found[1]+"/v1/moves:apply", `{"variant": "ours", "move": "e4"}`); !strings.Contains(reply, `"legal":true`) {
		t.Errorf("got %s", reply)
	}
	fetchText(t, found[1]+"/v1/moves:apply", `{"variant": "broken", "move": "e4"}`)
	if metrics := fetchText(t, found[2], ""); !strings.Contains(metrics, `{reason="legal",variant="ours"} 1`) || strings.Contains(metrics, "broken") {
		t.Error("want a label for the game that was loaded, and none for the other")
	}
	if log := stop(); !regexp.MustCompile(`level=WARN .*variant=broken .*variants.ini:\d`).MatchString(log) {
		t.Errorf("the log has no warning:\n%s", log)
	}
}

func TestBusyPortIsOneLineAndAFailure(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	code, stdout, stderr := execute(t, "serve "+freePorts+" --metrics-addr "+busy.Addr().String())
	if want := "arbiter: --metrics-addr: cannot listen on " + busy.Addr().String() + ": address already in use\n"; code != exitTrouble || stdout != "" || stderr != want {
		t.Errorf("exit %d, stdout %q, stderr %q", code, stdout, stderr)
	}
}

func TestConfigurationPageListsEveryFlagWithItsVariableAndDefault(t *testing.T) {
	page, err := os.ReadFile("../../docs/configuration.md")
	if err != nil {
		t.Fatal(err)
	}
	type row struct{ variable, fallback string }
	documented := map[string]row{}
	for _, cells := range regexp.MustCompile("(?m)^\\| `--(.*?)` \\| `(.*?)` \\|(.*?)\\|").FindAllStringSubmatch(string(page), -1) {
		documented[cells[1]] = row{cells[2], strings.Trim(cells[3], " `")}
	}
	serve, _, err := newRootCommand().Find([]string{"serve"})
	if err != nil {
		t.Fatal(err)
	}
	flags := serve.Flags()
	flags.AddFlagSet(serve.InheritedFlags())
	flags.VisitAll(func(flag *pflag.Flag) {
		want := row{variableFor(flag.Name), strings.Trim(flag.DefValue, "[]")}
		if flag.Name == "bulk-workers" {
			want.fallback = "cores − 1, at least 1"
		}
		if got := documented[flag.Name]; got != want {
			t.Errorf("--%s is documented as %v, and is %v", flag.Name, got, want)
		}
		delete(documented, flag.Name)
	})
	for name := range documented {
		t.Errorf("--%s is documented, but is no flag", name)
	}
}
