package audit

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/arbiter/arbiter/rules/internal/fair"
	"github.com/arbiter/arbiter/rules/internal/formats"
	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A fairCopy is the formatted text of a batch.
type fairCopy struct {
	text  []byte
	parts []part
}

// A part is a game of a fairCopy that may not belong in the output: a rejected
// one, or one that may be a duplicate.
type part struct {
	start, end int
	rejected   bool
	digest     digest
	number     int
	line       int64
}

// A copyist is a [Formatter]'s worker.
type copyist struct {
	*judge
	moves  *scribe
	header pgn.Builder
	unique bool
	out    *fairCopy
	spare  *sync.Pool // of those that have been written out
}

func newCopyist(ctx context.Context, options *Options, f *Formatter, spare *sync.Pool) *copyist {
	moves := &scribe{stripComments: f.StripComments, stripVariations: f.StripVariations, stripNAGs: f.StripNAGs}
	return &copyist{judge: newJudge(ctx, options, moves), moves: moves, unique: f.Unique, spare: spare}
}

func (c *copyist) do(b *batch) error {
	c.out = c.spare.Get().(*fairCopy)
	c.out.text, c.out.parts, b.copy = slices.Grow(c.out.text[:0], b.bytes+b.bytes/4), c.out.parts[:0], c.out
	for i := range b.items {
		if err := fair.Yield(c.ctx); err != nil {
			return err
		}
		c.copyItem(b, i)
	}
	return nil
}

func (c *copyist) copyItem(b *batch, i int) {
	next, kept := &b.items[i], pgn.Kept{}
	if next.record.Kept != nil {
		kept = *next.record.Kept
	}
	above, _, _ := pgn.NotesBetweenGames(kept.Before)
	// With no tags between them, the comments above a game's moves are its first.
	first := len(above)
	for first > 0 && above[first-1].Kind == pgn.Comment && next.record.Text[0] != '[' {
		first--
	}
	c.writeParagraphs(kept.Before, above[:first])

	opening := ""
	if first < len(above) {
		opening = kept.Before[above[first].Offset:]
	}
	c.opening = above[first:]
	if !next.continues() && c.check(next, b.first+i) {
		b.reports = append(b.reports, c.report)
	}
	after, attached, attachedBytes := pgn.NotesBetweenGames(kept.After)
	game := part{start: len(c.out.text), number: b.first + i, line: next.record.Line}
	if game.rejected = next.record.Truncated || c.report.Problem != nil || c.warned(IllegalVariation); game.rejected {
		attached, attachedBytes = safelyAttached(kept.After, after[:attached], attachedBytes)
		c.copyAsItStands(opening+c.fence(next.record.Text)+next.record.Text+kept.Rest+kept.After[:attachedBytes], next.record)
	} else {
		c.writeGame(after[:attached])
	}
	mayRepeat := false
	if game.end = len(c.out.text); c.unique && !game.rejected {
		game.digest, mayRepeat = c.digest()
	}
	if mayRepeat || game.rejected {
		c.out.parts = append(c.out.parts, game)
	}
	c.writeParagraphs(kept.After, after[attached:])
}

// fence is the line above a bad game that is not PGN, by which it is read again among games that are.
func (c *copyist) fence(text string) string {
	if text == "" || c.format == formats.PGN || strings.HasPrefix(text, pgntext.OtherFormat) {
		return ""
	}
	return pgntext.OtherFormat
}

// safelyAttached cuts the notes after a bad game at a stray bracket or number, which could begin a game once it is moved.
func safelyAttached(text string, notes []pgn.Note, size int) (count, bytes int) {
	for i, note := range notes {
		if strings.IndexByte("[0123456789", text[note.Offset]) >= 0 {
			return i, len(strings.TrimRight(text[:note.Offset], " \t\n"))
		}
	}
	return len(notes), size
}

// copyAsItStands writes a bad game's text, and sees that no other can run into it.
func (c *copyist) copyAsItStands(text string, game pgn.Record) {
	c.out.text = append(c.out.text, text...)
	switch {
	case !game.Truncated:
		c.out.text = append(c.out.text, pgn.Separator(text)...)
	case game.Kept == nil || !game.Kept.Unfinished:
		// Its result does not end a game that is too long.
		c.out.text = append(c.out.text, "\n"+pgntext.EndOfGame+"\n\n"...)
	}
}

// writeParagraphs writes notes of a text that belong to no game. Escapes on adjacent lines stay so.
func (c *copyist) writeParagraphs(text string, notes []pgn.Note) {
	c.moves.reset()
	for i, note := range notes {
		c.moves.note(note)
		joined := note.Kind == pgn.Escape && i+1 < len(notes) && notes[i+1].Kind == pgn.Escape &&
			strings.Count(text[note.Offset:notes[i+1].Offset], "\n") == 1
		if !joined && !c.moves.stripComments {
			c.moves.text.EndParagraph()
		}
	}
	c.out.text = append(c.out.text, c.moves.text.Bytes()...)
}

// writeGame writes the game just judged, and the notes that follow its result.
func (c *copyist) writeGame(notes []pgn.Note) {
	result := cmp.Or(c.report.Result, pgn.NoResult)
	tagged := c.completeTags(result)
	c.header.Reset()
	c.header.Tags(c.tags)

	// The standard spelling does not tell of a forfeit or a penalty.
	for _, written := range [...]string{c.closing.text, c.head.result.text} {
		if written != tagged && (strings.Contains(written, "+") || spell(written, pgn.NoResult) != pgn.NoResult) {
			c.moves.note(pgn.Note{Kind: pgn.Comment, Text: written})
			break
		}
	}
	c.moves.text.Result(result)
	for _, note := range notes {
		c.moves.note(note)
	}
	c.moves.text.EndParagraph()
	c.out.text = append(append(c.out.text, c.header.Bytes()...), c.moves.text.Bytes()...)
}
