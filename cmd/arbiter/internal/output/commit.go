package output

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Disk takes the steps of a Commit.
type Disk interface {
	Sync(file *os.File) error
	Rename(from, to string) error
	Remove(name string) error
}

// System is the real Disk.
type System struct{}

// Sync is [os.File.Sync].
func (System) Sync(file *os.File) error { return file.Sync() }

// Rename is [os.Rename].
func (System) Rename(from, to string) error { return os.Rename(from, to) }

// Remove is [os.Remove].
func (System) Remove(name string) error { return os.Remove(name) }

// Commit puts the drafts in their files' places: both, or neither. Its context is that of Begin.
func (p *Pair) Commit(ctx context.Context) error {
	p.ending.Lock()
	defer p.ending.Unlock()
	files := slices.DeleteFunc(p.files(), func(d *destination) bool { return d.keeps && !d.written })
	if len(files) == 0 {
		return nil
	}
	for _, d := range p.destinations {
		if err := p.store(d); ctx.Err() != nil {
			return errors.New("stopped before the end")
		} else if err != nil {
			return d.explain(err)
		}
	}
	if len(files) == 1 {
		if err := p.put(files[0]); err != nil {
			return err
		}
	} else {
		// The file that is read goes last, so that a second run finds what a killed one had yet to move.
		if files[0].isInput {
			slices.Reverse(files)
		}
		if err := p.putBoth(files[0], files[1]); err != nil {
			return err
		}
	}
	for _, d := range files {
		if d.keeps {
			p.options.Notice(d.name, "what this file held is kept, as an input was replaced; the new games follow it")
		}
	}
	return nil
}

// store gets all that was written onto the disk, before any file gives way to it.
func (p *Pair) store(d *destination) error {
	if file, ok := d.writer.(*os.File); ok && (!d.isStream() || d.is(d.before)) {
		if err := p.options.Disk.Sync(file); err != nil {
			return err
		}
	}
	if d.opened == nil {
		return nil
	}
	return d.opened.Close()
}

func (p *Pair) put(d *destination) error {
	err := d.checkUnchanged()
	if err == nil {
		err = p.rename(d, d.opened.Name(), d.place.path())
	}
	return d.explain(err)
}

// putBoth replaces two files. Games may move both ways between them, so no order is safe by
// itself: the first file stays, under a name that the user can see, until the second is replaced.
func (p *Pair) putBoth(first, second *destination) error {
	if err := first.checkUnchanged(); err != nil {
		return first.explain(err)
	}
	path := first.place.path()
	if first.before == nil {
		err := first.explain(p.rename(first, first.opened.Name(), path))
		if err == nil {
			if err = p.put(second); err != nil {
				err = errors.Join(err, first.explain(p.options.Disk.Remove(path)))
			}
		}
		return err
	}

	aside := fmt.Sprintf("%s%.50s.before-%.8s.pgn", first.place.folder, strings.TrimSuffix(first.place.base, filepath.Ext(path)), rand.Text())
	if err := p.rename(first, path, aside); err != nil {
		return first.explain(err)
	}
	err := first.explain(p.rename(first, first.opened.Name(), path))
	if err == nil {
		err = p.put(second)
	}
	if err == nil && p.options.Disk.Remove(aside) != nil || err != nil && p.rename(first, aside, path) != nil {
		p.options.Notice(first.name, "what this file held before is left in "+aside)
	}
	return err
}

// rename makes a step last through a power cut before the next is taken.
func (p *Pair) rename(d *destination, from, to string) error {
	if err := p.options.Disk.Rename(from, to); err != nil {
		return fmt.Errorf("the file cannot be replaced: %w", cause(err))
	}
	if folder, err := os.Open(d.place.folder); err == nil {
		defer folder.Close()
		_ = p.options.Disk.Sync(folder) // Not every system can sync a folder.
	}
	return nil
}
