// Package output writes good games and rejects to two places, which may be files that the games
// are read from. A file is replaced only by a whole one, and however the process ends, each game
// is in some file that the user can see.
package output

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/source"
)

// Options say where to write. The name "-" is standard output.
type Options struct {
	// Without Games they go to standard output. Without Rejects there is one destination.
	Games, Rejects string
	Stdout, Stderr io.Writer
	// Notice tells the user something about a file.
	Notice func(file, text string)
	Disk   Disk
}

// A Pair is the destinations of one run. Its errors name their flag and file.
type Pair struct {
	Games, Rejects io.Writer // Rejects may be nil

	options      Options
	destinations []*destination // the rejects first
	// ending keeps a signal from taking the drafts away in the middle of a Commit.
	ending sync.Mutex
	stop   context.CancelFunc
}

// Open finds what the names stand for, and changes no file. Close must follow.
func Open(options Options) (*Pair, error) {
	games := &destination{flag: "--output", name: options.Games}
	p := &Pair{Games: games, options: options, destinations: []*destination{games}, stop: func() {}}
	if options.Rejects != "" {
		rejects := &destination{flag: "--rejects", name: options.Rejects}
		p.Rejects, p.destinations = rejects, []*destination{rejects, games}
	}
	for _, d := range p.destinations {
		if err := d.open(options.Stdout, options.Stderr); err != nil {
			p.Close()
			return nil, d.explain(err)
		}
	}
	if first := p.destinations[0]; first != games && first.collides(games) {
		p.Close()
		return nil, games.explain(errors.New("--rejects names the same file"))
	}
	return p, nil
}

// replaces reports whether Commit puts another file in this one's place.
func (p *Pair) replaces(file source.File) bool {
	return slices.ContainsFunc(p.files(), func(d *destination) bool { return d.is(file.Info) })
}

// Erases reports whether Commit would drop anything that a file holds.
func (p *Pair) Erases() bool {
	return slices.ContainsFunc(p.files(), (*destination).erases)
}

// files are the destinations that are no streams.
func (p *Pair) files() []*destination {
	return slices.DeleteFunc(slices.Clone(p.destinations), (*destination).isStream)
}

// Begin readies the writers for the games of some inputs. The context that it returns also ends
// with any signal that would have killed the process and left the drafts behind.
func (p *Pair) Begin(ctx context.Context, inputs *source.Set) (context.Context, error) {
	if err := p.mindInputs(inputs); err != nil || len(p.files()) == 0 {
		return ctx, err
	}
	p.ending.Lock()
	defer p.ending.Unlock()
	// Under nohup a hangup is ignored, and stays so.
	fatal := slices.DeleteFunc(slices.Concat([]os.Signal{os.Interrupt, syscall.SIGTERM}, fatalSignals), signal.Ignored)
	ctx, p.stop = signal.NotifyContext(ctx, fatal...)
	// The run may be stuck in a write to a pipe, so the drafts do not wait for it.
	context.AfterFunc(ctx, p.Close)
	for _, d := range p.files() {
		if err := d.startDraft(); err != nil {
			return ctx, d.explain(err)
		}
	}
	return ctx, nil
}

// Forgo tells why no file is written.
func (p *Pair) Forgo(reason string) {
	for _, d := range p.files() {
		p.options.Notice(d.name, "not written, as "+reason)
	}
}

// Close removes what has not been committed. Only then may a signal kill the process again.
func (p *Pair) Close() {
	p.ending.Lock()
	defer p.ending.Unlock()
	for _, d := range p.destinations {
		d.discard()
	}
	p.stop()
}
