package audit

import (
	"errors"
	"fmt"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// lines is where a replay stands among a game's variations. All of them are
// played on one board, by taking moves back.
type lines struct {
	last string // the move that a variation starting here would replace
	open []variation
	// spoiled is set by the first illegal move in a variation. A game gets one
	// such warning, so no later variation is played.
	spoiled bool
}

type variation struct {
	offset   int    // of its "("
	replaces string // the move to play again at its end; empty before the first move
	entered  bool   // its first move has come, and the replaced one was taken back
	base     int    // plies on the board before its first move
}

// playMain plays a move of the main line, which stands at an offset.
func (j *judge) playMain(move string, offset int) {
	if len(move) > j.limits.MoveBytes || j.report.Plies >= j.limits.Plies {
		j.failAtMove(move, offset, j.moveLimit(move))
		return
	}
	if err := j.game.Push(move); err != nil && !j.playPastDraw(move, offset, err) {
		return
	}
	j.report.Plies++
	j.lines.last = move
}

// playPastDraw plays a refused move if only an automatic draw stood in its way,
// and otherwise makes it the game's problem.
func (j *judge) playPastDraw(move string, offset int, err error) bool {
	if rejectionOf(err).Reason == rules.ReasonGameOver && !j.playedOn {
		draw, label := j.game.Status().Termination, j.game.MoveLabel()
		j.game.SetPlayOn(true)
		if err = j.game.Push(move); err == nil {
			j.playedOn = true
			j.warn(PlayedAfterDraw, offset, j.report.Plies+1, fmt.Sprintf(
				"The game was already drawn (%s) when %s %s was played.", inWords(draw), label, move))
			return true
		}
	}
	rejection := rejectionOf(err)
	j.failAtMove(move, offset, Problem{Code: IllegalMove, Message: rejection.Message, Rejection: rejection})
	return false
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

// playSide plays a move of the innermost open variation.
func (j *judge) playSide(move string, offset int) {
	if j.lines.spoiled {
		return
	}
	// Taking back waits for the first move, since "(=)" and "({a remark})" replace nothing.
	if line := &j.lines.open[len(j.lines.open)-1]; !line.entered {
		if line.replaces != "" {
			j.game.Undo()
		}
		line.entered, line.base = true, j.game.Plies()
		j.game.SetPlayOn(true)
	}
	if j.game.Plies() >= j.limits.Plies {
		j.failAtMove(move, offset, j.moveLimit(""))
		return
	}
	if err := j.pushSide(move); err != nil {
		j.lines.spoiled = true
		j.warn(IllegalVariation, offset, j.game.Plies()+1, fmt.Sprintf(
			"In a variation, %s %s: %s", j.game.MoveLabel(), clip(move, j.limits.MoveBytes), rejectionOf(err).Message))
		return
	}
	j.lines.last = move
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

func (j *judge) openVariation(offset int) {
	j.lines.open = append(j.lines.open, variation{offset: offset, replaces: j.lines.last})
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
	if depth == 0 && j.game != nil {
		j.game.SetPlayOn(j.playedOn)
	}
}
