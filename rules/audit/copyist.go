package audit

import (
	"cmp"
	"context"
	"crypto/sha256"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/fair"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A fairCopy is the formatted text of a batch.
type fairCopy struct {
	text  []byte
	parts []part
}

// A part is a game of a fairCopy that may not belong in the output: a rejected
// one, or any other if duplicates are dropped.
type part struct {
	start, end int
	rejected   bool
	digest     digest
	number     int
	line       int64
}

// A digest is long enough that nobody can make two games share one.
type digest [sha256.Size / 2]byte

// A copyist is a [Formatter]'s worker.
type copyist struct {
	*judge
	moves  *scribe
	header pgn.Builder
	unique bool
	out    *fairCopy
}

func newCopyist(ctx context.Context, options *Options, f *Formatter) *copyist {
	moves := &scribe{stripComments: f.StripComments, stripVariations: f.StripVariations, stripNAGs: f.StripNAGs}
	return &copyist{judge: newJudge(ctx, options, moves), moves: moves, unique: f.Unique}
}

func (c *copyist) do(b *batch) error {
	c.out = &b.copy
	c.out.text = make([]byte, 0, b.bytes+b.bytes/4)
	for i := range b.items {
		if err := fair.Yield(c.ctx); err != nil {
			return err
		}
		record, kept := b.items[i].record, pgn.Kept{}
		if record.Kept != nil {
			kept = *record.Kept
		}
		before, _, _ := pgn.NotesBetweenGames(kept.Before)
		c.writeParagraphs(before)

		c.moves.reset()
		if !b.items[i].continues() && c.check(&b.items[i], b.first+i) {
			b.reports = append(b.reports, c.report)
		}
		after, attached, attachedBytes := pgn.NotesBetweenGames(kept.After)
		game := part{start: len(c.out.text), number: b.first + i, line: record.Line}
		if game.rejected = record.Truncated || c.report.Problem != nil || c.warned(IllegalVariation); game.rejected {
			c.copyAsItStands(record.Text, kept, attachedBytes)
		} else {
			c.writeGame(after[:attached])
		}
		if game.end = len(c.out.text); c.unique && !game.rejected {
			game.digest = c.digest()
		}
		if c.unique || game.rejected {
			c.out.parts = append(c.out.parts, game)
		}
		c.writeParagraphs(after[attached:])
	}
	return nil
}

func (c *copyist) copyAsItStands(text string, kept pgn.Kept, attachedBytes int) {
	c.out.text = append(append(append(c.out.text, text...), kept.Rest...), kept.After[:attachedBytes]...)
	if !kept.Unfinished {
		c.out.text = append(c.out.text, "\n\n"...)
	}
}

// writeParagraphs writes notes that belong to no game.
func (c *copyist) writeParagraphs(notes []pgn.Note) {
	c.moves.reset()
	for i, note := range notes {
		c.moves.note(note)
		joined := note.Kind == pgn.Escape && i+1 < len(notes) && notes[i+1].Kind == pgn.Escape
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
			c.moves.comment(written)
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

// completeTags adds the tags that export format needs, and returns what the
// Result tag then says. One that contradicts the moves stays, for a person to settle.
func (c *copyist) completeTags(result string) (tagged string) {
	tagged = respell(c.head.result.text, spell(c.closing.text, result))
	found := false
	for i := range c.tags {
		tag := &c.tags[i]
		if known, name := c.head.fieldFor(tag.Name); known != nil {
			tag.Name = name
		}
		if tag.Name == "Result" {
			tag.Value, found = respell(tag.Value, tagged), true
		}
	}
	if !found {
		c.tags = append(c.tags, pgn.Tag{Name: "Result", Value: tagged})
	}
	if c.head.position.text != "" && !slices.ContainsFunc(c.tags, func(tag pgn.Tag) bool { return tag.Name == "SetUp" }) {
		at := slices.IndexFunc(c.tags, func(tag pgn.Tag) bool { return tag.Name == "FEN" })
		c.tags = slices.Insert(c.tags, at, pgn.Tag{Name: "SetUp", Value: "1"})
	}
	if c.head.variant.text == "" && c.options.Variant != nil {
		if name := pgn.VariantTag(c.options.Variant, c.options.Catalog); name != "" {
			c.tags = append(c.tags, pgn.Tag{Name: "Variant", Value: name})
		}
	}
	return tagged
}

// respell gives a Result tag's value in its standard spelling, if it has one.
func respell(value, ifUnknown string) string {
	if standard, readable := pgn.ParseResult(value); readable {
		return spell(value, standard)
	}
	if saysNothing(value) {
		return ifUnknown
	}
	return value
}

// digest sums up what a duplicate of the game just judged repeats.
func (c *copyist) digest() digest {
	const shortGame = 20
	facts := []string{c.report.Variant, c.game.StartPosition(), cmp.Or(c.report.Result, pgn.NoResult), "", "", ""}
	if c.report.Plies < shortGame {
		people := facts[len(facts)-3:]
		for _, tag := range c.tags {
			if at := slices.Index([]string{"White", "Black", "Date"}, tag.Name); at >= 0 {
				// An unknown value is the same as none.
				people[at] = strings.Join(strings.Fields(strings.Trim(tag.Value, "?. ")), " ")
			}
		}
	}
	sum := sha256.Sum256(append(c.moves.mainLine, "\n"+strings.Join(facts, "\n")...))
	return digest(sum[:len(digest{})])
}
