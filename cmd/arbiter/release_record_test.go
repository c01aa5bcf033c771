package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"os"
	"os/exec"
	"testing"
)

var (
	releaseBinary = flag.String("release-binary", "", "a release's `program`, whose answers are to be recorded")
	releaseFile   = flag.String("release-file", "", "the `file` that holds the questions, and gets the answers")
)

func TestRecordRelease(t *testing.T) {
	if *releaseBinary == "" {
		t.Skip("only for recording a release; see docs/contributing.md")
	}
	arbiter := func(args []string, stdin io.Reader, stdout io.Writer) int {
		cmd := exec.CommandContext(t.Context(), *releaseBinary, args...)
		cmd.Stdin, cmd.Stdout = stdin, stdout
		if err := cmd.Run(); cmd.ProcessState == nil {
			t.Error(err)
		}
		return cmd.ProcessState.ExitCode()
	}
	release := openRelease(t, *releaseFile, arbiter)
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	for _, e := range release.exchanges {
		if err := encoder.Encode(release.repeat(t, e)); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(release.file, lines.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
