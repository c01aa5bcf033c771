package output

import (
	"bytes"
	"errors"
	"io"
	"os"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/source"
	"github.com/arbiter/arbiter/cmd/arbiter/internal/terminal"
)

// collides reports whether one destination would take the place of the other.
func (d *destination) collides(other *destination) bool {
	return (!d.isStream() || !other.isStream()) && (d.is(other.before) || d.place.equals(other.place))
}

func (d *destination) mayReplace(stdout, stderr io.Writer) error {
	switch {
	case d.before == nil:
		return nil
	case d.is(fileBehind(stdout)):
		return errors.New("standard output goes to the same file")
	case d.is(fileBehind(stderr)):
		return errors.New("standard error goes to the same file")
	case d.before.Mode()&0o222 == 0:
		return errors.New("the file is read-only")
	}
	// Renaming asks only for the folder's permission.
	file, err := os.OpenFile(d.place.path(), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

// fitsInPlace refuses a destination that would lose something in a run that replaces an input.
func (d *destination) fitsInPlace(stderr io.Writer) error {
	if d.isStream() && !d.isStderr && d.is(fileBehind(stderr)) {
		return errors.New("standard error goes to the same file as games, and its findings could overwrite them")
	}
	if terminal.Is(d.writer) {
		return errors.New("an input is to be replaced, and some of its games would go only to the terminal; name a file for them")
	}
	if !d.isInput && !d.keeps {
		return nil
	}
	file, err := os.Open(d.place.path())
	if err != nil {
		return err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, 512))
	switch {
	case source.IsPacked(head):
		return errors.New("this is an archive or a packed file, and format writes plain text; name another file")
	case d.keeps && bytes.IndexByte(head, 0) >= 0:
		return errors.New("what this file holds must be kept, but is UTF-16 or no text, so games cannot be added to it; name another file")
	}
	return err
}

// checkUnchanged refuses to replace a file that another program has touched since the start.
func (d *destination) checkUnchanged() error {
	now, err := os.Lstat(d.place.path())
	if d.before == nil && err != nil || d.is(now) && now.Size() == d.before.Size() && now.ModTime().Equal(d.before.ModTime()) {
		return nil
	}
	return errors.New("the file changed during the run, so nothing is replaced; run again once nothing else writes to it")
}
