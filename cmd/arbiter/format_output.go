package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// formatOutputs are where format writes.
type formatOutputs struct {
	games, rejects io.Writer // rejects may be nil
	// pending has the rejects first, so that an input is never replaced before its bad games are safe.
	pending []*pendingFile
}

func openOutputs(output, rejects string, stdout io.Writer) (*formatOutputs, error) {
	o := new(formatOutputs)
	open := func(flag, name string) (io.Writer, error) {
		if name == "" || name == standardInput {
			return outputWriter{stdout}, nil
		}
		file, err := newPendingFile(name)
		if err == nil {
			o.pending = append(o.pending, file)
			if first := o.pending[0]; first != file && file.target != "" && first.target == file.target {
				err = errors.New("--rejects names the same file")
			}
		}
		if err != nil {
			o.discard()
			return nil, fmt.Errorf("%s %s: %w", flag, name, err)
		}
		return outputWriter{file}, nil
	}
	var err error
	if rejects != "" {
		if o.rejects, err = open("--rejects", rejects); err != nil {
			return nil, err
		}
	}
	o.games, err = open("--output", output)
	return o, err
}

func (o *formatOutputs) commit() error {
	for _, file := range o.pending {
		if err := file.commit(); err != nil {
			return fmt.Errorf("%s: %w", file.name, err)
		}
	}
	return nil
}

// discard removes what has not been committed.
func (o *formatOutputs) discard() {
	for _, file := range o.pending {
		_ = file.Close() // A committed file is closed and gone already.
		if file.target != "" {
			_ = os.Remove(file.Name())
		}
	}
}

// A pendingFile is written beside the file that it will replace. The usual library for that,
// renameio, does not build on Windows.
type pendingFile struct {
	*os.File
	name   string // as the user gave it
	target string // its real path; empty for a device or pipe, which is written directly
}

func newPendingFile(name string) (*pendingFile, error) {
	if packedEnding(name) != "" || hasZipName(name) {
		return nil, errors.New("format writes plain text; to pack it, pipe it to another program")
	}
	existing, err := os.Stat(name)
	if err == nil && !existing.Mode().IsRegular() {
		device, err := os.OpenFile(name, os.O_WRONLY, 0)
		return &pendingFile{File: device, name: name}, err
	}
	target, err := realPath(name)
	if err != nil {
		return nil, err
	}
	// Unlike os.CreateTemp, this gives a new file the permissions that the user's umask asks for.
	mode := os.FileMode(0o666)
	if existing != nil {
		mode = existing.Mode().Perm()
	}
	file, err := os.OpenFile(filepath.Join(filepath.Dir(target), ".arbiter-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, errors.Unwrap(err) // The temporary name would only puzzle.
	}
	if existing != nil {
		_ = file.Chmod(mode) // Not every file system has permissions.
	}
	return &pendingFile{File: file, name: name, target: target}, nil
}

// realPath follows the links in the name of a file that need not exist yet.
func realPath(name string) (string, error) {
	absolute, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	if resolved, err := filepath.EvalSymlinks(absolute); err == nil {
		return resolved, nil
	}
	folder, err := filepath.EvalSymlinks(filepath.Dir(absolute))
	return filepath.Join(folder, filepath.Base(absolute)), err
}

func (f *pendingFile) commit() error {
	if f.target == "" {
		return f.Close()
	}
	if err := errors.Join(f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), f.target)
}
