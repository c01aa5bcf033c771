package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/fair"
	"github.com/arbiter/arbiter/rules/internal/formats"
	"github.com/arbiter/arbiter/rules/pace"
	"github.com/arbiter/arbiter/rules/pgn"
)

// ErrSeveralGames is the error of an [Import] whose text goes on to a second game.
var ErrSeveralGames = errors.New("the text holds more than one game")

// Import reads one game with its notes and variations, as far as it is legal. The
// report is the one that [CheckPGN] gives. The tree's tags are those that [Export]
// writes, so that importing an export gives the same tree again.
//
// The error wraps [pgn.ErrNotPGN] for text with no game, and is a [*TreeError] for
// one with more moves than [Limits.Nodes].
func Import(ctx context.Context, text string, options Options) (tree pgn.Tree, report Report, err error) {
	err = pace.Run(func() (err error) {
		tree, report, err = importTree(ctx, text, options)
		return err
	})
	return tree, report, err
}

func importTree(ctx context.Context, text string, options Options) (pgn.Tree, Report, error) {
	options.Limits, options.ProblemsOnly = options.Limits.withDefaults(), false
	record, err := onlyRecord(text, &options)
	if err != nil {
		return pgn.Tree{}, Report{}, err
	}
	ctx, release := fair.Share(ctx, options.Slots)
	defer release()
	if err := fair.Yield(ctx); err != nil {
		return pgn.Tree{}, Report{}, err
	}

	tree, kept := &grower{notation: options.Notation, maxNodes: options.Limits.Nodes}, cmp.Or(record.Kept, new(pgn.Kept))
	j := newJudge(ctx, &options, tree)
	j.opening, _, _ = pgn.NotesBetweenGames(kept.Before)
	j.check(&item{record: record}, 1)
	if j.report.Problem == nil {
		after, _, _ := pgn.NotesBetweenGames(kept.After)
		for _, note := range after {
			tree.note(note)
		}
	}
	switch {
	case ctx.Err() != nil:
		return pgn.Tree{}, Report{}, ctx.Err()
	case tree.overgrown:
		return pgn.Tree{}, Report{}, tooManyNodes(options.Limits)
	}
	game := tree.finish()
	game.Variant, game.Result = j.report.Variant, cmp.Or(j.report.Result, pgn.NoResult)
	if game.Tags = lastOfEachName(j.tags); j.game != nil {
		game.Position = j.game.StartPosition()
		game.Tags, err = j.tagsAsExported(game)
	}
	return game, j.report, err
}

func onlyRecord(text string, options *Options) (pgn.Record, error) {
	gameBytes := options.Limits.GameBytes
	reader := formats.Open(strings.NewReader(text), formats.Settings{MaxGameBytes: gameBytes, KeepText: true, Decode: options.Decode})
	record, err := reader.Read()
	if errors.Is(err, io.EOF) {
		return record, fmt.Errorf("%w: the text is blank", pgn.ErrNotPGN)
	}
	for err == nil {
		var next pgn.Record
		if next, err = reader.Read(); next.Text != "" {
			return record, fmt.Errorf("%w: a second begins at line %d", ErrSeveralGames, next.Line)
		}
	}
	switch {
	case errors.Is(err, io.EOF):
		return record, nil
	case errors.Is(err, pgn.ErrNotPGN):
		return record, err
	}
	return record, &TreeError{Problem: tooManyBytes(gameBytes)}
}

func lastOfEachName(tags []pgn.Tag) (unique []pgn.Tag) {
	places := map[string]int{}
	for _, tag := range tags {
		if at, repeated := places[tag.Name]; repeated {
			unique[at] = tag
		} else {
			places[tag.Name], unique = len(unique), append(unique, tag)
		}
	}
	return unique
}

// tagsAsExported writes the header of a tree and reads it back.
func (j *judge) tagsAsExported(tree pgn.Tree) ([]pgn.Tag, error) {
	// The judge has read these, and the game says what came of them.
	given := slices.DeleteFunc(tree.Tags, func(tag pgn.Tag) bool { return j.head.fieldFor(tag.Name) != nil })
	header, err := j.writeHeader(given, spell(cmp.Or(j.head.result.text, j.closing.text), tree.Result))
	return readHeader(header), err
}

func readHeader(header string) (tags []pgn.Tag) {
	var scanner pgn.Scanner
	for scanner.Reset(header); scanner.Next() == pgn.TagPair; {
		tags = append(tags, scanner.Tag())
	}
	return lastOfEachName(tags)
}
