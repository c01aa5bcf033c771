package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func zipOf(t *testing.T, names ...string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range names {
		member, err := archive.Create(name)
		if err == nil {
			_, err = io.WriteString(member, "zipped")
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func inFolderOf(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(content), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

// readAll gives each part as NAME=CONTENT, or as NAME! if it cannot be read.
func readAll(t *testing.T, set *Set) (parts []string) {
	for part := range set.Parts(t.Context()) {
		if name := filepath.ToSlash(part.Name); part.Err != nil {
			parts = append(parts, name+"!")
		} else if content, err := io.ReadAll(part.Content); err != nil {
			t.Fatal(err)
		} else {
			parts = append(parts, name+"="+string(content))
		}
	}
	return parts
}

func TestWhichPartsAreRead(t *testing.T) {
	archive := zipOf(t, "a.pgn", "photo.jpg", "__MACOSX/._a.pgn")
	inFolderOf(t, map[string]string{
		"club/b.PGN": "b", "club/a/c.pgn.GZ": "c", "club/._b.pgn": "", "club/notes.gz": "notes",
		"zips/games.zip": archive, "zips/photos.zip": zipOf(t, "a.jpg"), "letters/a.txt": "",
	})
	for _, test := range []struct {
		name, names, parts string
		passedOver         int
	}{
		{"a folder gives its records by name", "club", "club/a/c.pgn.GZ=c club/b.PGN=b", 1},
		{"a file that is named may have any name", "club/notes.gz", "club/notes.gz=notes", 0},
		{"a zip archive is searched like a folder", "zips", "zips/games.zip/a.pgn=zipped", 2},
		{"even from a pipe", "-", "-/a.pgn=zipped", 1},
		{"what holds no record stops no other", "letters zips/photos.zip gone club/b.PGN", "letters! zips/photos.zip! gone! club/b.PGN=b", 1},
	} {
		set := Find(strings.Fields(test.names), strings.NewReader(archive))
		if got := readAll(t, set); !slices.Equal(got, strings.Fields(test.parts)) || set.PassedOver != test.passedOver {
			t.Errorf("%s: got %q, and passed over %d", test.name, got, set.PassedOver)
		}
	}
}

func TestAZipArchiveOnStandardInputNeedsNoCopy(t *testing.T) {
	inFolderOf(t, map[string]string{"games.zip": zipOf(t, "a.pgn")})
	stdin, err := os.Open("games.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer stdin.Close()
	t.Setenv("TMPDIR", "nowhere")
	if got := readAll(t, Find([]string{StandardInput}, stdin)); !slices.Equal(got, []string{"-/a.pgn=zipped"}) {
		t.Errorf("got %q", got)
	}
}

func TestEachLinkedFolderIsEnteredOnce(t *testing.T) {
	inFolderOf(t, map[string]string{"club/b/c.pgn": "c", "letters/a.txt": ""})
	for link, target := range map[string]string{
		"letters/club": "../club", "letters/club again": "../club", "club/b/up": "..", "club/b/back": "../../letters", "club/another b": "b",
	} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip(err)
		}
	}
	set := Find([]string{"letters"}, nil)
	if got := readAll(t, set); !slices.Equal(got, []string{"letters/club/b/c.pgn=c"}) || len(set.Loops) != 4 {
		t.Errorf("got %q, and the loops %q", got, set.Loops)
	}
}

func TestBytesReadReachTheSize(t *testing.T) {
	inFolderOf(t, map[string]string{"a.pgn": "abc", "b.pgn": "de"})
	set := Find([]string{".", "gone"}, nil)
	if readAll(t, set); set.Size() != 5 || set.BytesRead.Load() != 5 {
		t.Errorf("read %d of %d", set.BytesRead.Load(), set.Size())
	}
	if size := Find([]string{".", StandardInput}, strings.NewReader("")).Size(); size != -1 {
		t.Errorf("with a pipe the size is %d", size)
	}
}

func TestWhatIsPacked(t *testing.T) {
	for head, want := range map[string]bool{
		"": false, "[Event": false, "\xff\xfe[\x00": false, "PK - Ada": false, strings.Repeat(" ", 256) + "mustard": false,
		"PK\x03\x04": true, "\x1f\x8b\x08": true, "BZh9": true, "\x28\xb5\x2f\xfd": true, "\x50\x2a\x4d\x18": true,
		strings.Repeat(" ", 257) + "ustar\x0000": true, strings.Repeat(" ", 257) + "ustar  \x00": true,
	} {
		if IsPacked([]byte(head)) != want {
			t.Errorf("%q: want %v", head, want)
		}
	}
}
