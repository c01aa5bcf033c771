//go:build deploy

// Package deploy_test checks every file in this folder with the real tool that
// reads it. Everything it starts listens on loopback only.
package deploy_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience bounds every wait. It is long because it is only ever spent by a failing test.
const patience = 2 * time.Minute

// run runs a program to its end and returns its standard output.
func run(t *testing.T, name string, args ...string) string {
	t.Helper()
	out, err := output(exec.CommandContext(t.Context(), name, args...))
	must(t, err)
	return out
}

// output is [exec.Cmd.Output] with an error that says what the program said.
func output(cmd *exec.Cmd) (string, error) {
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", cmd, withInstallHint(err), &stdout, &stderr)
	}
	return stdout.String(), nil
}

func withInstallHint(err error) error {
	if errors.Is(err, exec.ErrNotFound) {
		return fmt.Errorf("%w (.ci/deploy installs it)", err)
	}
	return err
}

// A daemon is a program that runs until it is stopped or its test ends.
type daemon struct {
	cmd    *exec.Cmd
	exited chan struct{}
}

// start starts cmd. If the test fails, the end of the program's log is shown.
func start(t *testing.T, cmd *exec.Cmd) *daemon {
	t.Helper()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	defer log.Close()
	cmd.Stdout, cmd.Stderr = log, log
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	// A test binary that times out runs no cleanups.
	cmd.SysProcAttr.Pdeathsig = syscall.SIGKILL
	must(t, withInstallHint(cmd.Start()))

	d := &daemon{cmd: cmd, exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait() // stop reads the exit status
		close(d.exited)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have been stopped already
		<-d.exited
		if text, _ := os.ReadFile(log.Name()); t.Failed() {
			t.Logf("the log of %s ends:\n%s", cmd, text[max(0, len(text)-3000):])
		}
	})
	return d
}

// stop sends SIGTERM and requires a clean exit.
func (d *daemon) stop(t *testing.T) {
	t.Helper()
	must(t, d.cmd.Process.Signal(syscall.SIGTERM))
	d.awaitExit(t)
}

func (d *daemon) awaitExit(t *testing.T) {
	t.Helper()
	select {
	case <-d.exited:
	case <-time.After(patience):
		t.Fatalf("%s is still running", d.cmd)
	}
	if !d.cmd.ProcessState.Success() {
		t.Fatalf("%s: %s", d.cmd, d.cmd.ProcessState)
	}
}

// await polls until check passes, and fails at once if the daemon exits first.
func (d *daemon) await(t *testing.T, check func() error) {
	t.Helper()
	timeout := time.After(patience)
	for err := check(); err != nil; err = check() {
		select {
		case <-d.exited:
			if err := check(); err != nil {
				t.Fatalf("%s: %s, while: %v", d.cmd, d.cmd.ProcessState, err)
			}
		case <-timeout:
			t.Fatalf("%s: gave up waiting: %v", d.cmd, err)
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// awaitOK polls until url answers 200.
func (d *daemon) awaitOK(t *testing.T, url string) {
	t.Helper()
	d.await(t, func() error {
		_, err := get(t.Context(), url)
		return err
	})
}

// Ports come from below the range that the kernel gives to outgoing
// connections, so that none is lost while its replica restarts.
const firstPort, portCount = 18300, 100

var portsTried int

func freeAddress(t *testing.T) string {
	t.Helper()
	for range portCount {
		address := fmt.Sprintf("127.0.0.1:%d", firstPort+portsTried%portCount)
		portsTried++
		if listener, err := net.Listen("tcp", address); err == nil {
			must(t, listener.Close())
			return address
		}
	}
	t.Fatalf("all %d ports from %d are busy", portCount, firstPort)
	return ""
}

// oneShot keeps no connection open and knows no proxy, so that looking at a server leaves no trace in it.
var oneShot = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: patience}

// get returns the body of a 200 reply.
func get(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := oneShot.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("GET %s: %s: %s", url, response.Status, body)
	}
	return body, err
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

// tempFile writes a file that lasts as long as the test, and returns its path.
func tempFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// replaced is text with old changed to its replacement. A change that would change nothing fails the test.
func replaced(t *testing.T, text, old, replacement string) string {
	t.Helper()
	if !strings.Contains(text, old) {
		t.Fatalf("there is no %q to replace", old)
	}
	return strings.ReplaceAll(text, old, replacement)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
