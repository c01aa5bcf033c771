package audit

import (
	"errors"
	"fmt"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/notation"
	"github.com/arbiter/arbiter/rules/pgn"
)

// lines is where a replay stands among a game's variations. All of them are
// played on one board, by taking moves back.
type lines struct {
	last string // the move that a variation starting here would replace
	open []variation
	// spoiled is the depth of an open variation that had an illegal move, or 0.
	// Nothing is played until it closes.
	spoiled int
	// vacant is set after a null move in the main line. That is the game's problem, but
	// programs write one to hang variations on the last position, so those are still played.
	vacant bool
}

type variation struct {
	offset   int    // of its "("
	replaces string // the move to play again at its end; empty before the first move
	entered  bool   // its first move has come, and the replaced one was taken back
	base     int    // plies on the board before its first move
}

// play plays a move of the innermost line, which stands at an offset.
func (j *judge) play(written string, offset int) {
	switch {
	case len(j.lines.open) > 0:
		if j.follows() {
			j.playSide(written, offset)
		}
	case j.report.Problem == nil:
		j.playMain(written, offset)
	default:
		j.lines.vacant = false
	}
}

// follows reports whether the board is still with the record.
func (j *judge) follows() bool {
	return (j.report.Problem == nil || j.lines.vacant) && j.lines.spoiled == 0
}

func (j *judge) playMain(written string, offset int) {
	if len(written) > j.limits.MoveBytes || j.report.Plies >= j.limits.Plies {
		j.failAtMove(written, offset, j.moveLimit(written))
		return
	}
	move := written
	if j.closely {
		move = j.prepare(written)
	}
	if err := j.game.Push(move); err != nil {
		if rejection := j.playPastEnding(move, offset, err); rejection != nil {
			message := rejection.Message + j.adviseLetters(move, rejection)
			j.failAtMove(written, offset, Problem{Code: IllegalMove, Message: message, Rejection: rejection})
			j.lines.vacant, j.lines.last = isNull(move), ""
			if j.lines.vacant && j.keeper != nil {
				j.keeper.vacancy()
			}
			return
		}
	}
	j.report.Plies++
	if j.lines.last = move; j.closely {
		j.observe(written, offset)
	}
}

// playPastEnding plays a refused move if only an automatic draw or a win by repetition stood in its way,
// and otherwise returns why it is refused.
func (j *judge) playPastEnding(move string, offset int, err error) *rules.Rejection {
	if rejectionOf(err).Reason == rules.ReasonGameOver && !j.playedOn {
		passed, label := j.game.Status(), j.game.MoveLabel()
		j.game.SetPlayOn(true)
		if err = j.game.Push(move); err == nil {
			j.playedOn = true
			code, ended := PlayedAfterDraw, "drawn"
			if isWon(passed) {
				code, ended = PlayedAfterEnd, "decided "+pgn.ResultOf(passed.Outcome)
			}
			j.warn(code, offset, j.report.Plies+1, fmt.Sprintf(
				"The game was already %s (%s) when %s %s was played.", ended, passed.Termination.Words(), label, move))
			return nil
		}
	}
	return rejectionOf(err)
}

func rejectionOf(err error) *rules.Rejection {
	if rejection, ok := errors.AsType[*rules.Rejection](err); ok {
		return rejection
	}
	return &rules.Rejection{Reason: rules.ReasonUnreadable, Message: sentence(err)}
}

func (j *judge) moveLimit(move string) Problem {
	if len(move) > j.limits.MoveBytes {
		return tooMuch("MoveBytes", j.limits.MoveBytes, "This is no move: it is longer than the limit of %d bytes.")
	}
	return tooMuch("Plies", j.limits.Plies, "The game is longer than the limit of %d plies.")
}

func (j *judge) failAtMove(move string, offset int, problem Problem) {
	problem.Ply, problem.Move, problem.MoveLabel = j.game.Plies()+1, clip(move, j.limits.MoveBytes), j.game.MoveLabel()
	j.fail(offset, problem)
}

func (j *judge) playSide(written string, offset int) {
	// Taking back waits for the first move, since "(=)" and "({a remark})" replace nothing.
	if line := &j.lines.open[len(j.lines.open)-1]; !line.entered {
		if line.replaces != "" {
			j.game.Undo()
		}
		line.entered, line.base = true, j.game.Plies()
		j.game.SetPlayOn(true)
	}
	if j.game.Plies() >= j.limits.Plies {
		j.failAtMove(written, offset, j.moveLimit(""))
		return
	}
	move := written
	if j.closely {
		move = j.prepare(written)
	}
	if err := j.pushSide(move); err != nil {
		j.spoilVariation(written, offset, rejectionOf(err))
		return
	}
	if j.lines.last = move; j.closely {
		j.observe(written, offset)
	}
}

func (j *judge) spoilVariation(written string, offset int, rejection *rules.Rejection) {
	if j.lines.spoiled = len(j.lines.open); j.warned(IllegalVariation) {
		return
	}
	j.report.Warnings = append(j.report.Warnings, Warning{
		Code: IllegalVariation, Place: j.place(offset, j.game.Plies()+1), Rejection: rejection, Position: j.game.Position(),
		Message: fmt.Sprintf("In a variation, %s %s: %s%s",
			j.game.MoveLabel(), clip(written, j.limits.MoveBytes), rejection.Message, j.adviseLetters(written, rejection)),
	})
}

func (j *judge) pushSide(move string) error {
	if isNull(move) {
		return j.game.PushNull()
	}
	return j.game.Push(move)
}

func isNull(move string) bool {
	for len(move) > 2 && (move[len(move)-1] == '!' || move[len(move)-1] == '?') {
		move = move[:len(move)-1]
	}
	return notation.IsPass(move)
}

// openVariation starts a variation at an offset, unless that is too deep.
func (j *judge) openVariation(offset int) bool {
	if len(j.lines.open) >= j.limits.VariationDepth {
		j.fail(offset, tooMuch("VariationDepth", j.limits.VariationDepth, "Variations nest deeper than the limit of %d."))
		return false
	}
	j.lines.open = append(j.lines.open, variation{offset: offset, replaces: j.lines.last})
	if j.keeper != nil {
		j.keeper.startVariation()
	}
	return true
}

// closeVariation puts the board back as it was at the variation's "(".
func (j *judge) closeVariation() {
	depth := len(j.lines.open) - 1
	line := j.lines.open[depth]
	j.lines.open, j.lines.last = j.lines.open[:depth], line.replaces
	if line.entered {
		for j.game.Plies() > line.base {
			j.game.Undo()
		}
		if line.replaces != "" {
			_ = j.pushSide(line.replaces) // It was legal here before.
		}
	}
	if j.lines.spoiled > depth {
		j.lines.spoiled = 0
	}
	if j.keeper != nil {
		j.keeper.endVariation()
	}
	if depth == 0 && j.game != nil {
		j.game.SetPlayOn(j.playedOn)
	}
}
