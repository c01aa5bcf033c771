package output

import (
	"errors"
	"slices"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/source"
)

// mindInputs deals with the inputs that are destinations too.
func (p *Pair) mindInputs(inputs *source.Set) error {
	// A stream is written as the games come, so reading it would never end.
	streamed := func(file source.File) bool {
		return slices.ContainsFunc(p.destinations, func(d *destination) bool { return d.isStream() && d.is(file.Info) })
	}
	inputs.Files = slices.DeleteFunc(inputs.Files, func(file source.File) bool { return file.InFolder && streamed(file) })
	for _, file := range inputs.Files {
		switch replaced := p.replaces(file); {
		case streamed(file):
			return errors.New(file.Name + ": this input is written to as well; to format a file in place, use -o and its name")
		case replaced && file.Begun:
			return errors.New("standard input is the file to replace, and its start has been read by another program")
		case replaced && file.InFolder:
			p.options.Notice(file.Name, "this output is in a folder that is searched, so its present games are read too")
		}
	}
	if !slices.ContainsFunc(inputs.Files, p.replaces) {
		return nil
	}
	// Some games of a replaced input move to the other destination, which then has their only
	// copy: so that keeps what an earlier run moved there.
	for _, d := range p.destinations {
		d.isInput = slices.ContainsFunc(inputs.Files, func(file source.File) bool { return d.is(file.Info) })
		d.keeps = !d.isStream() && !d.isInput && d.holdsText()
		if err := d.fitsInPlace(p.options.Stderr); err != nil {
			return d.explain(err)
		}
	}
	return nil
}
