package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/output"
)

// goodGame is in export format, so format leaves it as it is.
func goodGame(player string) string { return strings.Replace(bareGame, "Ada", player, 1) }

func badGame(player string) string { return strings.Replace(illegalGame, "Cy", player, 1) }

// A folder holds files by their names. A link's content is an arrow and its target.
type folder map[string]string

const symbolic, hard = "-> ", "=> "

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// enter runs the rest of a test among the files.
func (f folder) enter(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range slices.Sorted(maps.Keys(f)) {
		must(t, os.MkdirAll(filepath.Dir(name), 0o700))
		var err error
		if target, ok := strings.CutPrefix(f[name], symbolic); ok {
			err = os.Symlink(target, name)
		} else if target, ok := strings.CutPrefix(f[name], hard); ok {
			err = os.Link(target, name)
		} else {
			must(t, os.WriteFile(name, []byte(f[name]), 0o600))
		}
		if err != nil {
			t.Skip(err)
		}
	}
}

func (f folder) with(changes folder) folder {
	all := maps.Clone(f)
	maps.Copy(all, changes)
	return all
}

func presentFolder(t *testing.T) folder {
	present := folder{}
	must(t, filepath.WalkDir(".", func(name string, entry fs.DirEntry, err error) error {
		if target, linkErr := os.Readlink(name); linkErr == nil {
			present[filepath.ToSlash(name)] = symbolic + filepath.ToSlash(target)
		} else if err == nil && !entry.IsDir() {
			content, err := os.ReadFile(name)
			present[filepath.ToSlash(name)] = string(content)
			return err
		}
		return err
	}))
	return present
}

func expectFolder(t *testing.T, want folder) {
	t.Helper()
	if got := presentFolder(t); !maps.Equal(got, want) {
		t.Errorf("the folder holds\n%q, want\n%q", got, want)
	}
}

func gzipOf(t *testing.T, text string) string {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := io.WriteString(packer, text)
	must(t, errors.Join(err, packer.Close()))
	return packed.String()
}

func TestFormatInPlace(t *testing.T) {
	good, bad, old := goodGame("Ada"), badGame("Cy"), badGame("Old")
	mixed := good + bad
	tests := []struct {
		name, args string
		before     folder
		code       int
		stderr     string // a part of it
		changes    folder
	}{
		{"new rejects follow the old", "-o a.pgn --rejects bad.pgn a.pgn", folder{"a.pgn": mixed, "bad.pgn": old}, 1, "bad.pgn: what this file held is kept",
			folder{"a.pgn": good, "bad.pgn": old + bad}},
		{"after a blank line", "-o a.pgn --rejects bad.pgn a.pgn", folder{"a.pgn": mixed, "bad.pgn": strings.TrimSpace(old)}, 1, "",
			folder{"a.pgn": good, "bad.pgn": old + bad}},
		{"and do not run into one that is left open", "-o a.pgn --rejects bad.pgn a.pgn", folder{"a.pgn": good + "1. d4 d4 1-0", "bad.pgn": "1. e4 e4\r\n"}, 1, "",
			folder{"a.pgn": good, "bad.pgn": "1. e4 e4\r\n% {end of game}\n*\n\n1. d4 d4 1-0\n\n"}},
		{"a second run leaves the rejects", "-o a.pgn --rejects bad.pgn a.pgn", folder{"a.pgn": good, "bad.pgn": bad}, 0, "", nil},
		{"and the output, if the rejects are the input", "-o good.pgn --rejects a.pgn a.pgn", folder{"a.pgn": bad, "good.pgn": good}, 1, "", nil},
		{"an input is known under another name", "-o link.pgn --rejects bad.pgn ./a.pgn", folder{"a.pgn": mixed, "bad.pgn": old, "link.pgn": symbolic + "a.pgn"}, 1, "",
			folder{"a.pgn": good, "bad.pgn": old + bad}},
		{"and in a folder", "-o in/a.pgn --rejects bad.pgn in", folder{"in/a.pgn": mixed, "bad.pgn": old}, 1, "folder that is searched",
			folder{"in/a.pgn": good, "bad.pgn": old + bad}},
		{"rejects that are read are not kept twice", "-o a.pgn --rejects bad.pgn .", folder{"a.pgn": mixed, "bad.pgn": old}, 1, "", folder{"a.pgn": good, "bad.pgn": bad + old}},
		{"files that are no inputs are replaced", "-o b.pgn --rejects bad.pgn a.pgn", folder{"a.pgn": mixed, "b.pgn": old, "bad.pgn": old}, 1, "",
			folder{"b.pgn": good, "bad.pgn": bad}},
		{"another hard link keeps the old text", "-o b.pgn --rejects bad.pgn b.pgn", folder{"a.pgn": mixed, "b.pgn": hard + "a.pgn"}, 1, "",
			folder{"b.pgn": good, "bad.pgn": bad}},
		{"a link to a new file stays a link", "-o link.pgn a.pgn", folder{"a.pgn": good, "link.pgn": symbolic + "new.pgn"}, 0, "", folder{"new.pgn": good}},
		{"a real U+FFFD is no loss", "-o a.pgn a.pgn", folder{"a.pgn": goodGame("\uFFFD")}, 0, "", nil},
		{"nor are the bytes of an input that stays", "-o a.pgn a.pgn b.pgn", folder{"a.pgn": good, "b.pgn": goodGame("\x8d")}, 0, "", folder{"a.pgn": good + goodGame("\uFFFD")}},
		{"the right encoding reads them", "--encoding windows-1250 -o a.pgn a.pgn", folder{"a.pgn": goodGame("\x8dava")}, 0, "", folder{"a.pgn": goodGame("Ťava")}},
		{"no game makes an empty file where there is none", "-o new.pgn a.pgn", folder{"a.pgn": ""}, 0, "no game", folder{"new.pgn": ""}},

		{"no game replaces nothing", "-o keep.pgn --rejects new.pgn", folder{"keep.pgn": good}, 2, "keep.pgn: not written, as no game was read", nil},
		{"not the rejects either", "--rejects keep.pgn a.pgn", folder{"a.pgn": "\n", "keep.pgn": bad}, 2, "no game was read", nil},
		{"two links to a new file are one file", "-o link.pgn --rejects new.pgn a.pgn", folder{"a.pgn": mixed, "link.pgn": symbolic + "new.pgn"}, 2, "the same file", nil},
		{"so are two hard links", "-o a.pgn --rejects b.pgn a.pgn", folder{"a.pgn": mixed, "b.pgn": hard + "a.pgn"}, 2, "the same file", nil},
		{"bytes that do not decode are not lost", "-o a.pgn a.pgn", folder{"a.pgn": goodGame("\x8dava")}, 2, "line 5, column 9, some bytes are no character", nil},
		{"not from the rejects", "-o b.pgn --rejects a.pgn a.pgn", folder{"a.pgn": badGame("\x8dava")}, 2, "no character", nil},
		{"nor under --encoding", "--encoding shift_jis -o a.pgn a.pgn", folder{"a.pgn": goodGame("\xff")}, 2, "no character", nil},
		{"a zip archive is not replaced", "-o a.pgn a.pgn", folder{"a.pgn": zipOf(t, "a.pgn", good, "photo.jpg", "x")}, 2, "archive", nil},
		{"nor through a link", "--rejects link.pgn a.zip", folder{"a.zip": zipOf(t, "a.pgn", good), "link.pgn": symbolic + "a.zip"}, 2, "archive", nil},
		{"nor a tar archive", "-o a.tar a.tar", folder{"a.tar": strings.Repeat("\x00", 257) + "ustar\x00\n" + good}, 2, "archive", nil},
		{"nor a packed file, which may hold one", "-o a.tgz a.tgz", folder{"a.tgz": gzipOf(t, good)}, 2, "packed", nil},
		{"UTF-8 is not added to UTF-16", "-o a.pgn --rejects bad.pgn a.pgn", folder{"a.pgn": mixed, "bad.pgn": "\xff\xfee\x005\x00"}, 2, "UTF-16", nil},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			test.before.enter(t)
			want := presentFolder(t).with(test.changes)
			if got := runFormat(t, "", test.args); got.code != test.code || !strings.Contains(got.stderr, test.stderr) {
				t.Errorf("got %+v, want %d and %q", got, test.code, test.stderr)
			}
			expectFolder(t, want)
		})
	}
}

func TestFormatDoesNotReplaceAReadOnlyFile(t *testing.T) {
	files := folder{"a.pgn": untidyGame}
	files.enter(t)
	must(t, os.Chmod("a.pgn", 0o400))
	for _, args := range []string{"-o a.pgn a.pgn", "--rejects a.pgn"} {
		if got := runFormat(t, bareGame, args); got.code != 2 || !strings.Contains(got.stderr, "a.pgn: the file is read-only") {
			t.Errorf("%s: got %+v", args, got)
		}
		expectFolder(t, files)
	}
}

// A meddler is an input that does something when its turn comes.
type meddler func()

func (m meddler) Read([]byte) (int, error) {
	m()
	return 0, io.EOF
}

func TestFormatDoesNotReplaceAFileThatChanged(t *testing.T) {
	files := folder{"a.pgn": untidyGame + "\n\n" + illegalGame, "bad.pgn": badGame("Old")}
	late := goodGame("Late")
	for name, change := range map[string]func(file string) error{
		"appended to": func(file string) error { return os.WriteFile(file, []byte(files[file]+late), 0o600) },
		"removed":     os.Remove,
		"replaced by one of its size": func(file string) error {
			return errors.Join(os.WriteFile("saved", []byte(strings.ToUpper(files[file])), 0o600), os.Rename("saved", file))
		},
	} {
		for file := range files {
			t.Run(file+" is "+name, func(t *testing.T) {
				files.enter(t)
				var want folder
				var stderr strings.Builder
				code := run(t.Context(), strings.Fields("format -o a.pgn --rejects bad.pgn a.pgn -"), meddler(func() {
					if err := change(file); err != nil {
						t.Error(err)
					}
					want = presentFolder(t)
				}), io.Discard, &stderr)
				if code != 2 || !strings.Contains(stderr.String(), file+": the file changed during the run") {
					t.Errorf("got %d, %s", code, &stderr)
				}
				maps.DeleteFunc(want, isHidden)
				expectFolder(t, want)
			})
		}
	}
}

func isHidden(name, _ string) bool { return strings.HasPrefix(name, ".") }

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
