// Package source finds the files of games that a command line names, and opens them in turn.
package source

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
)

// StandardInput is the name that stands for it.
const StandardInput = "-"

// A File is one file to read.
type File struct {
	Name     string
	Info     fs.FileInfo // nil if the system cannot describe it
	InFolder bool        // it was found, not named
	Begun    bool        // it is standard input, and not at its start
	err      error       // why it cannot be read, if that is known already
}

// IsRegular is false for a pipe or a device.
func (f File) IsRegular() bool { return f.Info != nil && f.Info.Mode().IsRegular() }

// A Set is the input of one run.
type Set struct {
	Files []File
	// PassedOver counts the files in folders and zip archives that are not named as records.
	PassedOver int
	// Loops are the links to folders that were searched without them.
	Loops []string
	// BytesRead grows towards Size.
	BytesRead atomic.Int64

	stdin io.Reader
}

// Find puts the records and zip archives of each folder, sorted by name, in the folder's place.
func Find(names []string, stdin io.Reader) *Set {
	found := &Set{stdin: stdin}
	for _, name := range names {
		file := File{Name: name}
		if name != StandardInput {
			file.Info, file.err = os.Stat(name)
		} else if stream, ok := stdin.(*os.File); ok {
			offset, _ := stream.Seek(0, io.SeekCurrent) // A pipe has none.
			file.Info, file.err = stream.Stat()
			file.Begun = offset > 0
		}
		if name != StandardInput && file.err == nil && file.Info.IsDir() {
			before := len(found.Files)
			if (folderSearch{found, map[string]bool{}}).enter(name); len(found.Files) > before {
				continue
			}
			file.err = errors.New("no file in this folder ends in " + Endings)
		}
		found.Files = append(found.Files, file)
	}
	return found
}

// Size returns how many bytes there are to read, or -1 if a pipe hides that.
func (s *Set) Size() (bytes int64) {
	for _, file := range s.Files {
		if file.IsRegular() {
			bytes += file.Info.Size()
		} else if file.err == nil {
			return -1
		}
	}
	return bytes
}

// A folderSearch enters each folder once, however many links lead to it.
type folderSearch struct {
	found   *Set
	entered map[string]bool // by real path
}

// enter searches a folder. Its links come last, so that a folder is known by its own name if it has one.
func (s folderSearch) enter(folder string) {
	for links := s.walk(folder); len(links) > 0; links = links[1:] {
		links = append(links, s.walk(links[0])...)
	}
}

// walk adds the files below a folder, and returns the links to folders that it met.
func (s folderSearch) walk(folder string) (links []string) {
	// The separator makes the walk follow a folder that is named by a link.
	_ = filepath.WalkDir(folder+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
		switch name = filepath.Clean(name); {
		case err != nil:
			s.found.Files = append(s.found.Files, File{Name: name, err: err})
		case entry.IsDir():
			if s.seen(name) {
				s.found.Loops = append(s.found.Loops, name)
				return fs.SkipDir
			}
		case isAttributes(entry.Name()):
		default:
			if info, err := os.Stat(name); err == nil && info.IsDir() {
				links = append(links, name)
			} else if hasRecordName(name) || endsIn(name, ".zip") && err == nil && info.Mode().IsRegular() && mayHoldRecords(name) {
				s.found.Files = append(s.found.Files, File{Name: name, Info: info, InFolder: true, err: err})
			} else {
				s.found.PassedOver++
			}
		}
		return nil
	})
	return links
}

// seen reports whether a folder has been entered before, and remembers it.
func (s folderSearch) seen(folder string) bool {
	// A folder that cannot be resolved cannot be listed either, and the walk reports that.
	absolute, _ := filepath.Abs(folder)
	resolved, err := filepath.EvalSymlinks(absolute)
	seen := err == nil && s.entered[resolved]
	s.entered[resolved] = true
	return seen
}
