package main

import (
	"errors"
	"io"
	"maps"
	"os"
	"strings"
	"testing"
)

// goodGame is in export format, so format leaves it as it is.
func goodGame(player string) string { return strings.Replace(bareGame, "Ada", player, 1) }

func badGame(player string) string { return strings.Replace(illegalGame, "Cy", player, 1) }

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
