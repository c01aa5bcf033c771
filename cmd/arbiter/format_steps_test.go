package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/output"
)

// A troubledDisk asks before each step whether it fails.
type troubledDisk func(step string) error

func (d troubledDisk) Sync(file *os.File) error {
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return d("sync folder")
	}
	return d("sync")
}

func (d troubledDisk) Rename(from, to string) error {
	if err := d("rename"); err != nil {
		return err
	}
	return output.System{}.Rename(from, to)
}

func (d troubledDisk) Remove(name string) error {
	if err := d("remove"); err != nil {
		return err
	}
	return output.System{}.Remove(name)
}

func formatOn(ctx context.Context, disk troubledDisk, args string) (stderr string, failed bool) {
	var printed strings.Builder
	command := newFormatCommand(disk)
	addCatalogFlag(command.Flags())
	command.SetArgs(strings.Fields(args))
	command.SetOut(io.Discard)
	command.SetErr(&printed)
	err := command.ExecuteContext(ctx)
	return printed.String(), err != nil && !errors.Is(err, exitCode(exitInvalid))
}

func TestFormatLosesNoGameAtAnyStep(t *testing.T) {
	clean, spoilt, mended, unmended := goodGame("Clean"), badGame("Spoilt"), goodGame("Mended"), badGame("Unmended")
	before := folder{"clean.pgn": clean + spoilt, "to-mend.pgn": mended + unmended}
	const (
		one      = "sync, rename, sync folder"
		newAnd   = "sync, sync, rename, sync folder, rename, sync folder"
		oldAnd   = "sync, sync, rename, sync folder, rename, sync folder, rename, sync folder, remove"
		bothWays = "-o clean.pgn --rejects to-mend.pgn clean.pgn to-mend.pgn"
	)
	for _, test := range []struct {
		args, steps string
		changes     folder
	}{
		{bothWays, oldAnd, folder{"clean.pgn": clean + mended, "to-mend.pgn": spoilt + unmended}},
		{"-o clean.pgn --rejects to-mend.pgn clean.pgn", oldAnd, folder{"clean.pgn": clean, "to-mend.pgn": mended + unmended + spoilt}},
		{"-o clean.pgn --rejects to-mend.pgn to-mend.pgn", oldAnd, folder{"clean.pgn": clean + spoilt + mended, "to-mend.pgn": unmended}},
		{"-o clean.pgn --rejects new.pgn clean.pgn", newAnd, folder{"clean.pgn": clean, "new.pgn": spoilt}},
		{"-o new.pgn --rejects to-mend.pgn to-mend.pgn", newAnd, folder{"new.pgn": mended, "to-mend.pgn": unmended}},
		{"-o clean.pgn clean.pgn to-mend.pgn", one, folder{"clean.pgn": clean + spoilt + mended + unmended}},
	} {
		// What is there before each step is what a kill at that moment leaves.
		findEveryGame := func(t *testing.T) {
			visible := presentFolder(t)
			maps.DeleteFunc(visible, isHidden)
			for _, game := range []string{clean, spoilt, mended, unmended} {
				if !strings.Contains(strings.Join(slices.Collect(maps.Values(visible)), ""), game) {
					t.Errorf("%q is in none of %q", game, visible)
				}
			}
		}
		steps, after := strings.Split(test.steps, ", "), before.with(test.changes)
		t.Run(test.args, func(t *testing.T) {
			before.enter(t)
			var taken []string
			stderr, failed := formatOn(t.Context(), func(step string) error {
				findEveryGame(t)
				taken = append(taken, step)
				return nil
			}, test.args)
			if failed || !slices.Equal(taken, steps) {
				t.Errorf("took %q: %s", taken, stderr)
			}
			expectFolder(t, after)
		})

		for at, step := range steps {
			for _, trouble := range []string{"fails", "and all after it fail", "is interrupted"} {
				t.Run(fmt.Sprintf("%s/step %d, %s, %s", test.args, at+1, step, trouble), func(t *testing.T) {
					before.enter(t)
					ctx, interrupt := context.WithCancel(t.Context())
					defer interrupt()
					next := 0
					stderr, failed := formatOn(ctx, func(string) error {
						findEveryGame(t)
						defer func() { next++ }()
						if next == at && trouble == "is interrupted" {
							interrupt()
						} else if next == at || next > at && trouble == "and all after it fail" {
							return errors.New("the disk is full")
						}
						return nil
					}, test.args)

					findEveryGame(t)
					present := presentFolder(t)
					for name := range present {
						if _, known := after[name]; !known && !strings.Contains(stderr, name) {
							t.Errorf("%s is left without a word: %s", name, stderr)
						}
					}
					switch {
					case trouble == "and all after it fail", step == "remove" && trouble == "fails":
					case failed:
						expectFolder(t, before)
					default:
						expectFolder(t, after)
					}
					if mustFail := step == "sync" || step == "rename" && trouble != "is interrupted"; mustFail && !failed {
						t.Errorf("the run claims success: %s", stderr)
					}
				})
			}
		}
	}
}
