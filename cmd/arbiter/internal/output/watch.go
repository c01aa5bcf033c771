package output

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io"
	"os"
	"slices"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/source"
)

// Watch has format write the games of a part, and minds what only their text can show: bytes that
// are lost, and a pipe that brings a file which is to be replaced. If lossless, format must lose none.
func (p *Pair) Watch(part source.Part, format func(content io.Reader, lossless bool) error) error {
	if p.replaces(part.File) {
		return format(part.Content, true)
	}
	content, piped := part.Content, sha256.New()
	mayBeCopy := !part.File.IsRegular() && p.Erases()
	if mayBeCopy {
		content = io.TeeReader(content, piped)
	}
	for _, d := range p.destinations {
		d.marred = false
	}
	if err := format(content, false); err != nil {
		return err
	}
	marred := slices.ContainsFunc(p.destinations, func(d *destination) bool { return d.marred })
	for _, d := range p.files() {
		erasesOther := slices.ContainsFunc(p.files(), func(other *destination) bool { return other != d && other.erases() && !other.isInput })
		if mayBeCopy && d.erases() && (marred || erasesOther) && d.hasDigest(piped.Sum(nil)) {
			return d.explain(errors.New("the input is this file through a pipe, and replacing it so could lose games or letters; name the file as the input"))
		}
	}
	if marred {
		p.options.Notice(part.Name, "some of its text is no character, and is written as U+FFFD; if the file has another encoding, name it with --encoding")
	}
	return nil
}

// hasDigest is false for a file that cannot be read, as no pipe has brought that.
func (d *destination) hasDigest(digest []byte) bool {
	file, err := os.Open(d.place.path())
	if err != nil {
		return false
	}
	defer file.Close()
	held := sha256.New()
	_, err = io.Copy(held, file)
	return err == nil && bytes.Equal(held.Sum(nil), digest)
}
