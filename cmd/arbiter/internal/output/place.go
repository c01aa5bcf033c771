package output

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"regexp"
)

// A place is an entry of a folder, which need not exist yet. The folder ends in a separator.
type place struct{ folder, base string }

func (p place) path() string { return p.folder + p.base }

// follow returns where a name's links lead. It cleans no path, as LINK/.. is not the link's own
// folder. It stops at a descriptor, which stands for an open stream and not for the file behind it.
func follow(name string) (place, error) {
	const maxLinks = 40
	for range maxLinks {
		folder, base := filepath.Split(name)
		folder, err := filepath.EvalSymlinks(cmp.Or(folder, "."))
		if err != nil {
			return place{}, err
		}
		if !os.IsPathSeparator(folder[len(folder)-1]) {
			folder += string(filepath.Separator)
		}
		found := place{folder, base}
		if name, err = os.Readlink(found.path()); err != nil || found.isDescriptor() {
			return found, nil
		}
		if !filepath.IsAbs(name) {
			name = folder + name
		}
	}
	return place{}, errors.New("its links lead in a circle")
}

var descriptorFolder = regexp.MustCompile(`^/(dev|proc/\d+(/task/\d+)?)/fd/$`)

func (p place) isDescriptor() bool { return descriptorFolder.MatchString(p.folder) }

func (p place) equals(other place) bool {
	return p.base == other.base && sameFile(p.folder, other.folder)
}

func sameFile(name, other string) bool {
	// What cannot be found is the same as nothing.
	first, _ := os.Stat(name)
	second, _ := os.Stat(other)
	return os.SameFile(first, second)
}
