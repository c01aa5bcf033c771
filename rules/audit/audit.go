// Package audit replays game records and says which are wrong, where and why.
//
// A record is PGN, or shogi's KIF, KI2 or CSA, which are told by their content.
// [CheckPGN] takes a stream of any length and [CheckGames] a list. Both replay
// on every core, side lines included, and report in input order. A bad game is
// one report, and never an error or a reason to stop.
//
// [Import], [Export] and a [Formatter] replay in the same way, and keep the notes.
//
// Records are replayed with play-on set, since old games often go on past a
// draw that is automatic today.
package audit

import (
	"context"
	"io"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/formats"
	"github.com/arbiter/arbiter/rules/pgn"
)

// Options say how to check and what to report. The zero value is ready to use.
type Options struct {
	// Catalog is where variants are looked up. Nil is the built-in games.
	Catalog *rules.Catalog
	// Variant is for games that name none. Nil is standard chess, or Chess960 for
	// a position whose castling rights hold only there.
	Variant *rules.Variant
	// ProblemsOnly leaves out reports with neither problem nor warning, which is faster.
	ProblemsOnly bool
	// IncludeMoves fills [Report.StartPosition] and [Report.Moves].
	IncludeMoves bool
	// IncludeSource fills [Report.Source], and the comments around it.
	IncludeSource bool
	// SuggestFixes fills [Report.Fixes].
	SuggestFixes bool
	// CheckMarks looks for the warning [WrongMark].
	CheckMarks bool
	// PieceLetters are those that the moves are written with.
	PieceLetters pgn.PieceLetters
	// Notation is one of [rules.Info.Notations], for the games that have it. A check reads
	// their moves in it, unless they are KIF, KI2 or CSA, and [Export] writes them in it.
	Notation string
	// Decode gives the UTF-8 of text in "shift_jis" or "gbk", with U+FFFD for bytes that are no character. It is asked for what is
	// not UTF-8 in a stream of KIF, KI2 or CSA, or of PGN that starts with [Game "Chinese Chess"]. Nil reads those as any PGN is read.
	Decode func(encoding string, text []byte) []byte
	Limits Limits

	// Workers is how many batches of games are checked at once; 0 is one a core.
	Workers int
	// Slots, if set, bounds the work of all checks that share it. A worker holds a place in the
	// channel while it replays, never while it waits, and every few milliseconds lets others go first.
	Slots chan struct{}
	// OnGame, if set, is called for each game replayed here, reported or not, from
	// several goroutines. The code is empty for a valid game.
	OnGame func(variant string, code ProblemCode)
	// Pace, if set, is the lap of [rules.Game.SetPace] for each game, and is called from several
	// goroutines. The error that stops a game ends the whole check.
	Pace func() error
	// Remote, if set, replays the games of [CheckPGN] in place of this process.
	Remote Remote
}

// A Game is a record for [CheckGames]: a list of moves, or one game's PGN.
type Game struct {
	// ID is any text, which the report repeats.
	ID string
	// Variant is a name that [Options.Catalog] knows. A Variant tag in PGN wins over it.
	Variant  string
	Position string
	Moves    []string
	// Result is empty, or in a spelling that [pgn.ParseResult] reads.
	Result string
	// PGN, which may be KIF, KI2 or CSA too, is read in place of Position, Moves and Result. The report's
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
	return checking(&options, emit, func(feed *feed) error {
		return feed.addStream(source, formats.Settings{MaxGameBytes: options.Limits.GameBytes, KeepComments: options.IncludeSource, Decode: options.Decode})
	}).run(ctx)
}

// CheckGames checks a list of games, and is otherwise like [CheckPGN].
func CheckGames(ctx context.Context, games []Game, options Options, emit func(Progress) error) (Summary, error) {
	const bytesPerMove = 6
	options.Limits, options.Remote = options.Limits.withDefaults(), nil
	return checking(&options, emit, func(feed *feed) error {
		for i := range games {
			game := &games[i]
			if err := feed.add(item{game: game}, len(game.PGN)+bytesPerMove*len(game.Moves)); err != nil {
				return err
			}
		}
		return nil
	}).run(ctx)
}

// checking is the job of reporting on the games that produce feeds it.
func checking(options *Options, emit func(Progress) error, produce func(*feed) error) job {
	return job{
		options: options,
		produce: produce,
		hire:    func(ctx context.Context) worker { return newJudge(ctx, options, nil) },
		deliver: func(b *batch, summary Summary) error { return emit(Progress{Reports: b.reports, Summary: summary}) },
	}
}
