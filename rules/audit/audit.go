// Package audit replays game records and says which are wrong, where and why.
//
// [CheckPGN] takes a stream of any length and [CheckGames] a list. Both replay
// on every core, side lines included, and report in input order. A bad game is
// one report, and never an error or a reason to stop.
//
// Records are replayed with play-on set, since old games often go on past a
// draw that is automatic today.
package audit

import (
	"context"
	"errors"
	"io"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pgn"
)

// Options say how to check and what to report. The zero value is ready to use.
type Options struct {
	// Variant is for games that name none. Nil is standard chess, or Chess960 for
	// a position whose castling rights hold only there.
	Variant *rules.Variant
	// ProblemsOnly leaves out reports with neither problem nor warning, which is faster.
	ProblemsOnly bool
	// IncludeMoves fills [Report.StartPosition] and [Report.Moves].
	IncludeMoves bool
	// IncludeSource fills [Report.Source].
	IncludeSource bool
	// SuggestFixes fills [Report.Fixes].
	SuggestFixes bool
	// CheckMarks looks for the warning [WrongMark].
	CheckMarks bool
	// PieceLetters are those that the moves are written with.
	PieceLetters pgn.PieceLetters
	Limits       Limits

	// Workers is how many batches of games are checked at once; 0 is one a core.
	Workers int
	// Slots, if set, bounds the work of all checks that share it. A worker holds
	// a place in the channel while it replays a batch, and never while it waits.
	Slots chan struct{}
	// OnGame, if set, is called for each game replayed here, reported or not, from
	// several goroutines. The code is empty for a valid game.
	OnGame func(variant string, code ProblemCode)
	// Remote, if set, replays the games of [CheckPGN] in place of this process.
	Remote Remote
}

// A Game is a record for [CheckGames]: a list of moves, or one game's PGN.
type Game struct {
	// ID is any text, which the report repeats.
	ID string
	// Variant is a name that [rules.Lookup] knows. A Variant tag in PGN wins over it.
	Variant  string
	Position string
	Moves    []string
	// Result is empty, or in a spelling that [pgn.ParseResult] reads.
	Result string
	// PGN, if set, is read in place of Position, Moves and Result. The report's
	// lines and columns count within it.
	PGN string
}

// Progress is what a check hands over after each batch of games.
type Progress struct {
	// Reports are the next ones, in input order. With ProblemsOnly there may be none.
	Reports []Report
	// Summary counts all games so far.
	Summary Summary
}

// CheckPGN checks every game of a stream, in constant memory. It calls emit on
// the caller's goroutine, and stops at emit's first error or when ctx ends. It
// cannot interrupt a Read, and waits for one that is under way.
//
// If the stream breaks, its whole games are emitted before its error is
// returned. With an error, the summary counts only what was emitted.
func CheckPGN(ctx context.Context, source io.Reader, options Options, emit func(Progress) error) (Summary, error) {
	options.Limits = options.Limits.withDefaults()
	return run(ctx, &options, emit, func(feed *feed) error {
		reader := pgn.NewReader(fedReader{source, feed})
		reader.MaxGameBytes = options.Limits.GameBytes
		for {
			record, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return nil
			}
			if err == nil {
				err = feed.add(item{record: record}, len(record.Text))
			}
			if err != nil {
				return err
			}
		}
	})
}

// A fedReader hands over the games read so far before it waits for more.
type fedReader struct {
	source io.Reader
	feed   *feed
}

func (r fedReader) Read(buffer []byte) (int, error) {
	if err := r.feed.pause(); err != nil {
		return 0, err
	}
	return r.source.Read(buffer)
}

// CheckGames checks a list of games, and is otherwise like [CheckPGN].
func CheckGames(ctx context.Context, games []Game, options Options, emit func(Progress) error) (Summary, error) {
	const bytesPerMove = 6
	options.Limits, options.Remote = options.Limits.withDefaults(), nil
	return run(ctx, &options, emit, func(feed *feed) error {
		for i := range games {
			game := &games[i]
			if err := feed.add(item{game: game}, len(game.PGN)+bytesPerMove*len(game.Moves)); err != nil {
				return err
			}
		}
		return nil
	})
}
