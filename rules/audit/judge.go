package audit

import (
	"context"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/fair"
	"github.com/arbiter/arbiter/rules/internal/formats"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A judge checks one game after another for one worker, reusing its memory: a
// clean game that is not reported allocates nothing.
type judge struct {
	ctx     context.Context
	steps   int // since it last let others work
	options *Options
	limits  Limits
	boards  map[*rules.Variant]*rules.Game
	// The variant that was named last, as a file names the same one again and again.
	named namedVariant

	// closely is set when more is wanted of a move than that it is legal, and
	// readsEachMove when that depends on how it is written.
	closely, readsEachMove bool
	keeper                 keeper
	opening                []pgn.Note // that stand above the record, for the keeper
	label                  []byte     // of the move being played, in a close replay
	number                 pgn.Note   // that is written before it

	report   Report
	game     *rules.Game // nil if the game could not start
	playedOn bool        // the main line has passed an automatic draw
	assumed  *way        // of writing, in a second reading

	record  pgn.Record // empty for a list of moves or a tree
	scanner formats.Scanner
	runner  formats.Runner // the same, if it has that short cut
	list    formats.List
	// The format that was read last, with its scanner.
	format        *formats.Format
	formatScanner formats.Scanner
	noteTaker     formats.NoteTaker        // the judge, in a close replay
	onRun         func(moves []string) int // pushAll, bound once
	onTag         func(pgn.Tag, int, int)  // takeTag, likewise

	head    header
	closing closing
	tags    []pgn.Tag
	lines   lines

	run         [128]string // plain moves, read ahead
	runComments []string    // the one before each of them, if there is a keeper
}

func newJudge(ctx context.Context, options *Options, keeper keeper) *judge {
	readsEachMove := options.CheckMarks || options.PieceLetters != pgn.PieceLetters{}
	j := &judge{
		ctx: ctx, options: options, limits: options.Limits, boards: map[*rules.Variant]*rules.Game{},
		keeper: keeper, closely: keeper != nil || readsEachMove, readsEachMove: readsEachMove,
	}
	if j.onRun, j.onTag = j.pushAll, j.takeTag; j.closely {
		j.noteTaker = j
	}
	if keeper != nil {
		j.runComments = make([]string, len(j.run))
	}
	return j
}

func (j *judge) clear() {
	j.report, j.game, j.playedOn = Report{}, nil, false
	j.record, j.head, j.closing, j.tags = pgn.Record{}, header{}, closing{}, j.tags[:0]
	j.lines = lines{open: j.lines.open[:0]}
}

// interrupted counts moves or tokens. After every few it lets others work, and it reports whether the caller has left.
func (j *judge) interrupted(steps int) bool {
	const stepsAtOnce = 128
	if j.steps += steps; j.steps < stepsAtOnce {
		return false
	}
	if fair.Yield(j.ctx) != nil {
		return true
	}
	j.steps = 0
	return false
}

// lap lets others work in the middle of a move, which in a paced game may be long.
func (j *judge) lap() error {
	if err := j.options.Pace(); err != nil {
		return err
	}
	return fair.Yield(j.ctx)
}

// place locates a byte offset of the record.
func (j *judge) place(offset, ply int) Place {
	place := Place{Ply: ply}
	if j.record.Line > 0 {
		place.Line, place.Column = j.record.Locate(offset)
	}
	return place
}

// fail records a problem at an offset, unless the game has one already.
func (j *judge) fail(offset int, problem Problem) {
	j.lines.vacant = false
	if j.report.Problem == nil {
		problem.Place = j.place(offset, problem.Ply)
		j.report.Problem = new(problem)
	}
}

func (j *judge) warned(code rules.WarningCode) bool {
	return slices.ContainsFunc(j.report.Warnings, func(given Warning) bool { return given.Code == code })
}

func (j *judge) warn(code rules.WarningCode, offset, ply int, message string) {
	if !j.warned(code) {
		j.report.Warnings = append(j.report.Warnings, Warning{Code: code, Message: message, Place: j.place(offset, ply)})
	}
}

// describe fills in the parts of a report that cost too much to make for every game.
func (j *judge) describe() {
	report := &j.report
	if len(j.tags) > 0 {
		report.Tags = make(map[string]string, len(j.tags))
		for _, tag := range j.tags {
			// A slice of the stream would keep its neighbours in memory.
			report.Tags[strings.Clone(tag.Name)] = strings.Clone(tag.Value)
		}
	}
	if j.game == nil {
		return
	}
	status := j.game.Status()
	report.Position, report.Outcome, report.Termination = j.game.Position(), status.Outcome, status.Termination
	if j.options.IncludeMoves {
		report.StartPosition, report.Moves = j.game.StartPosition(), j.game.History()
	}
}

// clip copies the start of text, so that a report does not keep its stream in memory.
func clip(text string, limit int) string { return strings.Clone(core.Clip(text, limit)) }
