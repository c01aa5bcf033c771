package output

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/source"
)

// The tests of format, in the command's package, fail and interrupt each step of a Commit.

func begin(t *testing.T, games, rejects string) *Pair {
	t.Chdir(t.TempDir())
	pair, err := Open(Options{Games: games, Rejects: rejects, Disk: System{}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(pair.Close)
	if _, err = pair.Begin(t.Context(), new(source.Set)); err != nil {
		t.Fatal(err)
	}
	return pair
}

func TestAFileThatAppearsIsNotReplaced(t *testing.T) {
	for _, name := range []string{"games.pgn", "rejects.pgn"} {
		t.Run(name, func(t *testing.T) {
			pair := begin(t, "games.pgn", "rejects.pgn")
			if err := os.WriteFile(name, []byte("theirs"), 0o600); err != nil {
				t.Fatal(err)
			}
			if err := pair.Commit(t.Context()); err == nil || !strings.Contains(err.Error(), name+": the file changed") {
				t.Errorf("got %v", err)
			}
			pair.Close()
			left, _ := filepath.Glob("*")
			if content, _ := os.ReadFile(name); len(left) != 1 || string(content) != "theirs" {
				t.Errorf("%q are left, and %s holds %q", left, name, content)
			}
		})
	}
}

func TestAFailedWriteNamesTheFileAndNotItsDraft(t *testing.T) {
	pair := begin(t, "games.pgn", "")
	pair.Close()
	if _, err := io.WriteString(pair.Games, "e4 *"); !errors.As(err, new(Error)) || err.Error() != "--output games.pgn: file already closed" {
		t.Errorf("got %v", err)
	}
}
