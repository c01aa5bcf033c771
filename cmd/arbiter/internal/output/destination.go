package output

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/source"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A destination is a file to replace, or else a stream: a descriptor, device or pipe.
type destination struct {
	flag, name string
	place      place       // zero for a stream
	before     fs.FileInfo // what was there at the start, if anything
	writer     io.Writer
	// opened is the writer, if it is ours to close. For a file it is the draft, which stands beside it.
	opened *os.File

	isInput, isStderr bool
	// keeps is set if the new games follow what the file holds.
	keeps, written bool
	// marred is set once U+FFFD has been written for the present input.
	marred bool
}

func (d *destination) isStream() bool { return d.place == place{} }

func (d *destination) is(file fs.FileInfo) bool {
	return os.SameFile(d.before, file) && file.Mode().IsRegular()
}

func (d *destination) holdsText() bool { return d.before != nil && d.before.Size() > 0 }

func (d *destination) erases() bool { return d.holdsText() && !d.keeps }

func (d *destination) open(stdout, stderr io.Writer) (err error) {
	if d.name == "" || d.name == "-" {
		d.writer, d.before = stdout, fileBehind(stdout)
		return nil
	}
	if source.HasPackedName(d.name) {
		return errors.New("format writes plain text; to pack it, pipe it to another program")
	}
	if d.before, err = os.Stat(d.name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	found, err := follow(d.name)
	if found.isDescriptor() || d.before != nil && !d.before.Mode().IsRegular() {
		d.opened, err = openStream(found, d.name)
		d.writer, d.isStderr = d.opened, found.base == "2"
		return err
	}
	if err != nil {
		return err
	}
	d.place = found
	return d.mayReplace(stdout, stderr)
}

// fileBehind describes a stream, if it is one of the system's.
func fileBehind(stream io.Writer) (info fs.FileInfo) {
	if file, ok := stream.(*os.File); ok {
		info, _ = file.Stat() // A closed one is no file, and fails when it is written.
	}
	return info
}

// startDraft differs from os.CreateTemp in heeding the user's umask. The usual library for
// drafts, renameio, does not build on Windows.
func (d *destination) startDraft() (err error) {
	mode := os.FileMode(0o666)
	if d.before != nil {
		mode = d.before.Mode().Perm()
	}
	d.opened, err = os.OpenFile(d.place.folder+".arbiter-"+rand.Text(), os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if d.writer = d.opened; err == nil && d.before != nil {
		keepOwner(d.opened, d.before)
		_ = d.opened.Chmod(mode) // Not every file system has permissions.
	}
	return err
}

func (d *destination) Write(text []byte) (n int, err error) {
	if d.keeps && !d.written {
		err = d.copyHeld()
	}
	d.marred = d.marred || bytes.Contains(text, []byte("\uFFFD"))
	if d.written = true; err == nil {
		n, err = d.writer.Write(text)
	}
	return n, d.explain(err)
}

// copyHeld starts the draft with what the file holds, and whatever keeps the next game from running into its last.
func (d *destination) copyHeld() error {
	held, err := os.Open(d.place.path())
	if err != nil {
		return err
	}
	defer held.Close()
	size, err := io.Copy(d.opened, held)
	if err != nil {
		return err
	}
	tail := make([]byte, min(size, pgn.DefaultMaxGameBytes))
	if _, err = d.opened.ReadAt(tail, size-int64(len(tail))); err == nil {
		_, err = d.opened.WriteString(pgn.Separator(strings.ReplaceAll(string(tail), "\r\n", "\n")))
	}
	return err
}

func (d *destination) discard() {
	if d.opened == nil {
		return
	}
	_ = d.opened.Close() // A committed draft is closed and gone already.
	if !d.isStream() {
		_ = os.Remove(d.opened.Name())
	}
}

// An Error is a destination's, and no fault of the input that was being read.
type Error struct{ error }

// explain names the destination as the user did: a draft's name would only puzzle.
func (d *destination) explain(err error) error {
	if err == nil {
		return nil
	}
	if d.name != "" {
		err = fmt.Errorf("%s %s: %w", d.flag, d.name, cause(err))
	}
	return Error{err}
}

// cause takes the names of files off an error of the system's.
func cause(err error) error {
	switch err.(type) { //nolint:errorlint // One that is wrapped has been worded already.
	case *fs.PathError, *os.LinkError:
		return errors.Unwrap(err)
	}
	return err
}
