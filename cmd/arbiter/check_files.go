package main

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const standardInput = "-"

// A checkFile is one file to check.
type checkFile struct {
	name string
	size int64 // -1 for a pipe or device
	err  error // why it cannot be read, if that is known already
}

type foundFiles struct {
	files []checkFile
	// passedOver counts the files in folders that are not named as PGN.
	passedOver int
}

// findFiles puts the PGN files of each folder, sorted by name, in the folder's place.
func findFiles(names []string) foundFiles {
	var found foundFiles
	for _, name := range names {
		if name == standardInput {
			found.files = append(found.files, checkFile{name: name, size: -1})
		} else if info, err := os.Stat(name); err == nil && info.IsDir() {
			found.addFolder(name)
		} else {
			found.addFile(name)
		}
	}
	return found
}

func (f *foundFiles) addFile(name string) {
	info, err := os.Stat(name)
	file := checkFile{name: name, err: err}
	if err == nil {
		if file.size = -1; info.Mode().IsRegular() {
			file.size = info.Size()
		}
	}
	f.files = append(f.files, file)
}

func (f *foundFiles) addFolder(folder string) {
	before := len(f.files)
	// The separator makes the walk follow a folder that is named by a link.
	_ = filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			f.files = append(f.files, checkFile{name: filepath.Clean(path), err: err})
		case entry.IsDir():
		case strings.HasPrefix(entry.Name(), "._"): // macOS keeps a file's attributes in these.
		case hasPGNName(entry.Name()):
			f.addFile(path)
		default:
			f.passedOver++
		}
		return nil
	})
	if len(f.files) == before {
		f.files = append(f.files, checkFile{name: folder, err: errors.New("no file in this folder ends in .pgn, .pgn.gz or .pgn.zst")})
	}
}

func hasPGNName(name string) bool {
	name = strings.ToLower(name)
	switch extension := filepath.Ext(name); extension {
	case ".gz", ".zst", ".zstd":
		name = strings.TrimSuffix(name, extension)
	}
	return filepath.Ext(name) == ".pgn"
}

func (f checkFile) open(ctx context.Context, stdin io.Reader) (io.ReadCloser, error) {
	if f.err != nil {
		return nil, f.err
	}
	if f.name == standardInput {
		return interruptible(ctx, io.NopCloser(stdin)), nil
	}
	file, err := os.Open(f.name)
	if err != nil {
		return nil, err
	}
	if f.size < 0 {
		return interruptible(ctx, file), nil
	}
	return file, nil
}

// interruptible lets Ctrl-C end a read from a pipe or terminal that has nothing to say.
func interruptible(ctx context.Context, source io.ReadCloser) io.ReadCloser {
	reader, writer := io.Pipe()
	stop := context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		defer source.Close()
		defer stop()
		_, err := io.Copy(writer, source)
		writer.CloseWithError(err)
	}()
	return reader
}
