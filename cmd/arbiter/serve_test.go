package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

const freePorts = "--http-addr 127.0.0.1:0 --grpc-addr 127.0.0.1:0 --metrics-addr 127.0.0.1:0"

func TestServePrintsACallThatWorksAndStopsCleanly(t *testing.T) {
	t.Setenv("ARBITER_MAX_REQUEST_BYTES", "1KiB")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	welcome, stdout := io.Pipe()
	exit := make(chan int, 1)
	go func() {
		defer stdout.Close()
		exit <- run(ctx, strings.Fields("serve "+freePorts), nil, stdout, io.Discard)
	}()

	var call []string
	curl := regexp.MustCompile(`curl (\S+) -d '(.*)'`)
	for lines := bufio.NewScanner(welcome); call == nil; call = curl.FindStringSubmatch(lines.Text()) {
		if !lines.Scan() {
			t.Fatalf("serve exited %d with no curl line", <-exit)
		}
	}
	for body, want := range map[string]string{call[2]: "TERMINATION_CHECKMATE", strings.Repeat(" ", 1025): "limit of 1024 bytes"} {
		response, err := http.Post(call[1], "", strings.NewReader(body))
		if err != nil {
			t.Fatal(err)
		}
		reply, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if !strings.Contains(string(reply), want) {
			t.Errorf("got %s, want %s", reply, want)
		}
	}
	stop()
	if code := <-exit; code != 0 {
		t.Errorf("exit %d", code)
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
	newServeCommand().Flags().VisitAll(func(flag *pflag.Flag) {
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
