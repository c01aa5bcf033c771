//go:build linux

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// findPeer also looks where Debian puts its games, which is not on every PATH.
func findPeer(name string) string {
	for _, path := range []string{name, "/usr/games/" + name} {
		if found, err := exec.LookPath(path); err == nil {
			return found
		}
	}
	return name
}

// command is a program to run to its end.
type command struct {
	args     []string
	input    string
	mayExit1 bool // which is how a checker says that it found a bad game
	toNull   bool // for standard output so long that reading it would take a core
}

func (c command) output(ctx context.Context) (string, error) {
	cmd := exec.CommandContext(ctx, c.args[0], c.args[1:]...)
	cmd.Stdin = strings.NewReader(c.input)
	var out bytes.Buffer
	if cmd.Stderr = &out; !c.toNull {
		cmd.Stdout = &out
	}
	err := cmd.Run()
	return out.String(), c.judge(err, out.Bytes())
}

func (c command) judge(err error, out []byte) error {
	if exit, ok := errors.AsType[*exec.ExitError](err); err == nil || ok && c.mayExit1 && exit.ExitCode() == 1 {
		return nil
	}
	return fmt.Errorf("%s: %w %s", strings.Join(c.args, " "), err, out)
}

// timed returns the trial of a command's wall time in seconds. Its output must hold the given text.
func (c command) timed(ctx context.Context, want string) trial {
	return func() (float64, error) {
		start := time.Now()
		out, err := c.output(ctx)
		if err == nil && !strings.Contains(out, want) {
			err = fmt.Errorf("%s did not print %q", strings.Join(c.args, " "), want)
		}
		return time.Since(start).Seconds(), err
	}
}

// peakMemory returns the trial of a command's peak resident megabytes. It watches
// /proc, because the figure from wait4 counts the memory of this process too.
func (c command) peakMemory(ctx context.Context) trial {
	return func() (float64, error) {
		cmd := exec.CommandContext(ctx, c.args[0], c.args[1:]...)
		if err := cmd.Start(); err != nil {
			return 0, err
		}
		done := make(chan error)
		go func() { done <- cmd.Wait() }()
		for peak := 0.0; ; {
			select {
			case err := <-done:
				return peak, c.judge(err, nil)
			case <-time.After(2 * time.Millisecond):
				peak = max(peak, megabytes(cmd.Process.Pid, "VmHWM"))
			}
		}
	}
}

// megabytes returns a memory figure of a process, or 0 if it has ended.
func megabytes(pid int, name string) float64 {
	kilobytes, _ := strconv.ParseFloat(strings.TrimSuffix(procField(fmt.Sprintf("/proc/%d/status", pid), name), " kB"), 64)
	return kilobytes * 1024 / 1e6
}

// cpuSeconds returns the user and system time that a process has used.
func cpuSeconds(pid int) (float64, error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, err
	}
	const ticksPerSecond, userField = 100, 11 // counted from after the name, which may hold spaces
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	var user, system float64
	_, err = fmt.Sscan(fields[userField]+" "+fields[userField+1], &user, &system)
	return (user + system) / ticksPerSecond, err
}

func procField(path, name string) string {
	text, _ := os.ReadFile(path)
	for line := range strings.Lines(string(text)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

func describeMachine() string {
	return fmt.Sprintf("%d cores of %s, %s %s", runtime.NumCPU(), procField("/proc/cpuinfo", "model name"), runtime.Version(), runtime.GOARCH)
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return line
}
