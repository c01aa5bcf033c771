//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/term"
)

// process prepares the command, with a shell's redirections: N>FILE, N>>FILE and N<FILE, for N up to 3.
func process(t *testing.T, line string) *exec.Cmd {
	self, err := os.Executable()
	must(t, err)
	command := exec.CommandContext(t.Context(), self)
	command.Env = append(os.Environ(), asCommand+"=1", "TMPDIR=.", "GOCOVERDIR="+t.TempDir())
	modes := map[string]int{"<": os.O_RDONLY, ">": os.O_WRONLY | os.O_CREATE | os.O_TRUNC, ">>": os.O_WRONLY | os.O_CREATE | os.O_APPEND}
	for word := range strings.FieldsSeq(line) {
		end := strings.LastIndexAny(word, "<>") + 1
		if end == 0 {
			command.Args = append(command.Args, word)
			continue
		}
		file, err := os.OpenFile(word[end:], modes[word[1:end]], 0o600)
		must(t, err)
		t.Cleanup(func() { file.Close() })
		switch word[0] {
		case '0':
			command.Stdin = file
		case '1':
			command.Stdout = file
		case '2':
			command.Stderr = file
		default:
			command.ExtraFiles = append(command.ExtraFiles, file)
		}
	}
	return command
}

func TestFormatAndTheShellsFiles(t *testing.T) {
	good, bad, old := goodGame("Ada"), badGame("Cy"), goodGame("Old")
	before := folder{"good.pgn": good, "a.pgn": good + bad, "all.pgn": old, "out": symbolic + "/dev/stdout", "up": symbolic + "deep/down", "deep/down/x": ""}
	for _, test := range []struct {
		name, line string
		code       int
		said       string // a part of standard error
		changes    folder
	}{
		{"/dev/stdout is added to", "-o /dev/stdout good.pgn 1>>all.pgn", 0, "", folder{"all.pgn": old + good}},
		{"through a link too", "-o out good.pgn 1>>all.pgn", 0, "", folder{"all.pgn": old + good}},
		{"and so is any descriptor", "-o /dev/null --rejects /dev/fd/3 a.pgn 3>>all.pgn", 1, "", folder{"all.pgn": old + bad}},
		{"standard input may be the file to replace", "-o a.pgn --rejects all.pgn 0<a.pgn", 1, "", folder{"a.pgn": good, "all.pgn": old + bad}},
		{"or a descriptor", "-o a.pgn --rejects all.pgn /dev/fd/3 3<a.pgn", 1, "", folder{"a.pgn": good, "all.pgn": old + bad}},
		{"LINK/.. is above the link's target", "-o up/../all.pgn good.pgn", 0, "", folder{"deep/all.pgn": good}},

		{"a descriptor that reads is not written", "-o /dev/fd/3 good.pgn 3<all.pgn", 2, "--output /dev/fd/3", nil},
		{"the rejects are not standard output's file", "--rejects all.pgn a.pgn 1>>all.pgn", 2, "standard output goes to the same file", nil},
		{"nor a descriptor's", "-o /dev/fd/3 --rejects all.pgn a.pgn 3>>all.pgn", 2, "the same file", nil},
		{"the output is not standard error's file", "-o all.pgn a.pgn 2>>all.pgn", 2, "standard error goes to the same file", nil},
		{"findings do not overwrite the only copy of games", "--rejects a.pgn a.pgn 1>log 2>log", 2, "standard error goes to the same file", nil},
		{"a descriptor's file is not read", "-o /dev/fd/3 a.pgn 3>>a.pgn", 2, "use -o", nil},
		{"not as standard input either", "0<a.pgn 1>>a.pgn", 2, "use -o", nil},
	} {
		t.Run(test.name, func(t *testing.T) {
			before.enter(t)
			command := process(t, "format "+test.line)
			var stderr strings.Builder
			log, logged := command.Stderr.(*os.File)
			if !logged {
				command.Stderr = &stderr
			}
			_ = command.Run()
			said, want := stderr.String(), before.with(test.changes)
			if logged {
				said = presentFolder(t)[log.Name()]
				want[log.Name()] += said[strings.Index(said, "arbiter: "):]
			}
			if code := command.ProcessState.ExitCode(); code != test.code || !strings.Contains(said, test.said) {
				t.Errorf("got %d, %s", code, said)
			}
			expectFolder(t, want)
		})
	}
}

func TestRejectsJoinTheLogOnStandardError(t *testing.T) {
	folder{"a.pgn": bareGame + illegalGame, "log": "earlier\n"}.enter(t)
	_ = process(t, "format -o a.pgn --rejects /dev/stderr a.pgn 2>>log").Run()
	if got := presentFolder(t); got["a.pgn"] != bareGame || !strings.HasPrefix(got["log"], "earlier\n"+illegalGame+"a.pgn:") {
		t.Errorf("got %q", got)
	}
}

func TestFormatDoesNotMoveGamesToTheTerminal(t *testing.T) {
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil || !term.IsTerminal(int(terminal.Fd())) {
		t.Skip("there is no terminal to be had")
	}
	defer terminal.Close()
	files := folder{"a.pgn": bareGame + illegalGame}
	files.enter(t)
	var stderr strings.Builder
	if code := run(t.Context(), strings.Fields("format --rejects a.pgn a.pgn"), nil, terminal, &stderr); code != 2 || !strings.Contains(stderr.String(), "terminal") {
		t.Errorf("got %d, %s", code, &stderr)
	}
	expectFolder(t, files)
}

func TestFormatKeepsWhatStandardInputHasPassed(t *testing.T) {
	files := folder{"a.pgn": illegalGame + bareGame}
	files.enter(t)
	command := process(t, "format -o a.pgn 0<a.pgn")
	_, err := io.CopyN(io.Discard, command.Stdin, int64(len(illegalGame)))
	must(t, err)
	if said, _ := command.CombinedOutput(); !strings.Contains(string(said), "its start has been read") {
		t.Errorf("got %s", said)
	}
	expectFolder(t, files)
}

func TestFormatKeepsAFilesModeAndOwner(t *testing.T) {
	folder{"a.pgn": untidyGame}.enter(t)
	must(t, os.Chmod("a.pgn", 0o664))
	_ = os.Chown("a.pgn", 1, 1) // Only root may.
	describe := func() [3]uint32 {
		var stat syscall.Stat_t
		must(t, syscall.Stat("a.pgn", &stat))
		return [3]uint32{uint32(stat.Mode), stat.Uid, stat.Gid} //nolint:unconvert // It is narrower on macOS.
	}
	want := describe()
	if got := runFormat(t, "", "-o a.pgn a.pgn"); got.code != 0 || describe() != want {
		t.Errorf("got %+v and %o, want %o", got, describe(), want)
	}
}

// startReading returns once the command is in the middle of its input, which starts with head.
func startReading(t *testing.T, command *exec.Cmd, head string) io.WriteCloser {
	stdin, err := command.StdinPipe()
	must(t, err)
	must(t, command.Start())
	const moreThanAPipeHolds = 2 << 20
	_, err = io.WriteString(stdin, head+strings.Repeat("\n", moreThanAPipeHolds))
	must(t, err)
	return stdin
}

func TestASignalLeavesNoTemporaryFile(t *testing.T) {
	files := folder{"a.pgn": untidyGame}
	for _, end := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGABRT} {
		for name, head := range map[string]string{"games": bareGame, "a zip archive": "PK\x03\x04"} {
			t.Run(end.String()+" in "+name, func(t *testing.T) {
				if signal.Ignored(end) {
					t.Skip("the command would ignore it too")
				}
				files.enter(t)
				command := process(t, "format -o a.pgn --rejects bad.pgn")
				startReading(t, command, head)
				if drafts, _ := filepath.Glob(".arbiter-*"); len(drafts) != 2 {
					t.Errorf("the drafts are %q", drafts)
				}
				// A terminal that closes sends its signal twice.
				must(t, command.Process.Signal(end))
				_ = command.Process.Signal(end)
				if command.Wait() == nil {
					t.Error("the run claims success")
				}
				expectFolder(t, files)
			})
		}
	}
}

func TestAClosedPipeLeavesNoTemporaryFile(t *testing.T) {
	files := folder{"a.pgn": bareGame + illegalGame}
	files.enter(t)
	reader, closed, err := os.Pipe()
	must(t, err)
	must(t, reader.Close())
	defer closed.Close()
	games, findings := process(t, "format --rejects a.pgn a.pgn"), process(t, "format -o a.pgn --rejects bad.pgn a.pgn")
	games.Stdout, findings.Stderr = closed, closed
	for _, command := range []*exec.Cmd{games, findings} {
		if command.Run() == nil {
			t.Errorf("%q claims success", command.Args)
		}
		expectFolder(t, files)
	}
}
