package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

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

func isHidden(name, _ string) bool { return strings.HasPrefix(name, ".") }

// zipOf packs names and their contents, which alternate, without compressing them.
func zipOf(t *testing.T, members ...string) string {
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	for member := range slices.Chunk(members, 2) {
		content, err := archive.CreateHeader(&zip.FileHeader{Name: member[0]})
		if err == nil {
			_, err = io.WriteString(content, member[1])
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
