package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

var (
	releaseBinary = flag.String("release-binary", "", "a release's `program`, whose answers are to be recorded")
	releaseFile   = flag.String("release-file", "", "the `file` that holds the questions, and gets the answers")
)

func TestRecordRelease(t *testing.T) {
	if *releaseBinary == "" {
		t.Skip("only for recording a release; see docs/architecture.md")
	}
	arbiter := func(args []string, stdin io.Reader, stdout io.Writer) int {
		cmd := exec.CommandContext(t.Context(), *releaseBinary, args...)
		cmd.Stdin, cmd.Stdout = stdin, stdout
		if err := cmd.Run(); cmd.ProcessState == nil {
			t.Error(err)
		}
		return cmd.ProcessState.ExitCode()
	}
	url := serveUntilCleanup(t, arbiter)
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	for _, e := range readExchanges(t, *releaseFile) {
		if err := encoder.Encode(e.repeat(t, arbiter, url)); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(*releaseFile, lines.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// serveUntilCleanup has a program that ends with the test's context serve on free ports, and returns its HTTP address.
func serveUntilCleanup(t *testing.T, arbiter program) (url string) {
	welcome, stdout := io.Pipe()
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		defer stdout.Close()
		arbiter(strings.Fields("serve --shutdown-delay 0 "+freePorts), nil, stdout)
	}()
	t.Cleanup(func() { <-stopped })
	for lines := bufio.NewScanner(welcome); lines.Scan(); {
		if fields := strings.Fields(lines.Text()); len(fields) == 2 && fields[0] == "HTTP" {
			go func() { _, _ = io.Copy(io.Discard, welcome) }()
			return fields[1]
		}
	}
	t.Fatal("the server did not say where it listens")
	return ""
}
