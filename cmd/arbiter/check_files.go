package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

const (
	standardInput = "-"
	pgnEndings    = ".pgn, .pgn.gz, .pgn.zst or .pgn.bz2"
)

// A checkFile is one file to check.
type checkFile struct {
	name     string
	info     fs.FileInfo // nil with err, and for a standard input that is not the system's
	begun    bool        // it is standard input, and not at its start
	inFolder bool        // it was found, not named
	err      error       // why it cannot be read, if that is known already
}

func (f checkFile) isRegular() bool { return f.info != nil && f.info.Mode().IsRegular() }

type foundFiles struct {
	files []checkFile
	// passedOver counts the files in folders and zip archives that are not named as PGN.
	passedOver int
	// loops are the links to folders that were searched without them.
	loops []string
}

// findFiles puts the PGN files and zip archives of each folder, sorted by name, in the folder's place.
func findFiles(names []string, stdin io.Reader) foundFiles {
	var found foundFiles
	for _, name := range names {
		if name == standardInput {
			found.files = append(found.files, standardFile(stdin))
			continue
		}
		info, err := os.Stat(name)
		if err != nil || !info.IsDir() {
			found.files = append(found.files, checkFile{name: name, info: info, err: err})
			continue
		}
		before := len(found.files)
		search := folderSearch{found: &found, entered: map[string]bool{}}
		if search.enter(name); len(found.files) == before {
			found.files = append(found.files, checkFile{name: name, err: errors.New("no file in this folder ends in " + pgnEndings)})
		}
	}
	return found
}

func standardFile(stdin io.Reader) checkFile {
	found := checkFile{name: standardInput}
	if file, ok := stdin.(*os.File); ok {
		offset, _ := file.Seek(0, io.SeekCurrent) // A pipe has none.
		found.info, found.err = file.Stat()
		found.begun = offset > 0
	}
	return found
}

// A folderSearch enters each folder once, however many links lead to it.
type folderSearch struct {
	found   *foundFiles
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
			s.found.files = append(s.found.files, checkFile{name: name, err: err})
		case entry.IsDir():
			if s.seen(name) {
				s.found.loops = append(s.found.loops, name)
				return fs.SkipDir
			}
		case isAttributes(entry.Name()):
		default:
			if info, err := os.Stat(name); err == nil && info.IsDir() {
				links = append(links, name)
			} else if hasPGNName(name) || hasZipName(name) && err == nil && info.Mode().IsRegular() && mayHoldPGN(name) {
				s.found.files = append(s.found.files, checkFile{name: name, info: info, inFolder: true, err: err})
			} else {
				s.found.passedOver++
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

// isAttributes knows the names under which macOS keeps a file's attributes.
func isAttributes(base string) bool { return strings.HasPrefix(base, "._") }

func hasPGNName(name string) bool {
	return strings.EqualFold(path.Ext(strings.TrimSuffix(name, packedEnding(name))), ".pgn")
}

// packedEnding returns the ending that says a file is compressed, if its name has one.
func packedEnding(name string) string {
	switch ending := path.Ext(name); strings.ToLower(ending) {
	case ".gz", ".zst", ".zstd", ".bz2":
		return ending
	}
	return ""
}
