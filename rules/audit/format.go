package audit

import (
	"context"
	"io"
	"sync"

	"github.com/arbiter/arbiter/rules/internal/formats"
)

// A Formatter rewrites streams of records in PGN's export format. It keeps every tag, note
// and variation, and the text between games, and leaves its own output unchanged.
// It is not safe for concurrent use.
type Formatter struct {
	Output io.Writer
	// Rejects gets each game that has a problem or an illegal variation, as it
	// stands and with its [pgn.Separator]. If it is nil, Output does.
	Rejects io.Writer

	StripComments, StripVariations, StripNAGs bool
	// Unique drops a game whose variant, start, main line and result repeat those
	// of an earlier one, in any stream. A game of under 20 plies must name the
	// same players and the same full date too, since short draws and forfeits recur.
	// A longer one that lacks those and a result, as a study's chapter does, must repeat any notes that it has.
	Unique bool
	// OnDuplicate, if set, is called for each game that Unique drops.
	OnDuplicate func(Duplicate)
	// Lossless fails a stream at bytes that are no character, which would be written
	// as U+FFFD. Set it for one that the output will replace, which must then be PGN.
	Lossless bool

	sources []string
	seen    map[digest]origin
}

// A Duplicate is a game that repeats an earlier one.
type Duplicate struct {
	// Source is the name of the game's stream, and Number its place there, from 1.
	Source string
	Number int
	Line   int64
	// FirstSource and FirstNumber say which game was kept.
	FirstSource string
	FirstNumber int
}

// An origin is a game's number, and its source's index. It is small, as there is one for each game.
type origin struct{ source, number uint32 }

// Format writes the games of a stream in order, and is otherwise like [CheckPGN].
// The name is only for a [Duplicate]. It works in this process, whatever [Options.Remote] is.
func (f *Formatter) Format(ctx context.Context, name string, source io.Reader, options Options, emit func(Progress) error) (Summary, error) {
	options.Limits, options.Remote = options.Limits.withDefaults(), nil
	f.sources = append(f.sources, name)
	settings := formats.Settings{MaxGameBytes: options.Limits.GameBytes, KeepText: true, Lossless: f.Lossless, Decode: options.Decode}
	spare := &sync.Pool{New: func() any { return new(fairCopy) }}
	return job{
		options: &options,
		produce: func(feed *feed) error { return feed.addStream(source, settings) },
		hire:    func(ctx context.Context) worker { return newCopyist(ctx, &options, f, spare) },
		deliver: func(b *batch, summary Summary) error {
			if err := f.write(b.copy); err != nil {
				return err
			}
			spare.Put(b.copy)
			return emit(Progress{Reports: b.reports, Summary: summary})
		},
	}.run(ctx)
}

// write sends each part of a batch where it belongs, and all between them to Output.
func (f *Formatter) write(batch *fairCopy) error {
	written := 0
	for _, part := range batch.parts {
		if part.rejected && f.Rejects == nil || !part.rejected && f.isNew(part) {
			continue
		}
		if err := writeAny(f.Output, batch.text[written:part.start]); err != nil {
			return err
		}
		if written = part.end; part.rejected {
			if err := writeAny(f.Rejects, batch.text[part.start:part.end]); err != nil {
				return err
			}
		}
	}
	return writeAny(f.Output, batch.text[written:])
}

func writeAny(to io.Writer, text []byte) (err error) {
	if len(text) > 0 {
		_, err = to.Write(text)
	}
	return err
}

// isNew remembers a game, or tells of it if it has been seen.
func (f *Formatter) isNew(game part) bool {
	source := len(f.sources) - 1
	first, seen := f.seen[game.digest]
	switch {
	case !seen:
		if f.seen == nil {
			f.seen = map[digest]origin{}
		}
		f.seen[game.digest] = origin{source: uint32(source), number: uint32(game.number)}
	case f.OnDuplicate != nil:
		f.OnDuplicate(Duplicate{
			Source: f.sources[source], Number: game.number, Line: game.line,
			FirstSource: f.sources[first.source], FirstNumber: int(first.number),
		})
	}
	return !seen
}
