package audit

import (
	"cmp"
	"fmt"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// judgeResult sets a record's result, and holds its tag, its closing token and the board against each other.
func (j *judge) judgeResult() {
	tag, closing := j.head.result, j.closing
	tagged, readable := pgn.ParseResult(tag.text)
	j.report.Result = cmp.Or(closing.result, tagged)
	problem := j.report.Problem
	unterminated := closing.result == "" && j.record.Text != "" && (problem == nil || problem.Code != Syntax && problem.Code != LimitExceeded)

	j.compareResult(cmp.Or(closing.field, tag).offset)
	switch {
	case tag.text != "" && !readable:
		j.warn(ResultMismatch, tag.offset, 0, fmt.Sprintf(
			"The Result tag says %q, which is none of 1-0, 0-1, 1/2-1/2 and *.", clip(tag.text, j.limits.MoveBytes)))
	case readable && tagged != j.report.Result:
		j.warn(ResultMismatch, closing.offset, 0, fmt.Sprintf(
			"The Result tag says %s, but the moves end with %s.", spell(tag.text, tagged), spell(closing.text, closing.result)))
	}
	if unterminated {
		j.warn(Unterminated, len(j.record.Text), 0, j.format.Unterminated)
	}
}

// compareResult holds the record's result, given at an offset, against the board.
func (j *judge) compareResult(offset int) {
	recorded := j.report.Result
	if j.report.Problem != nil {
		return
	}
	winner, possible := CheckResult(j.game, recorded)
	if possible {
		return
	}
	status := j.game.Status()
	message := fmt.Sprintf("The record gives %s, but on the board the game ended %s (%s).", recorded, pgn.ResultOf(status.Outcome), status.Termination.Words())
	if status.Outcome == rules.Ongoing || status.Termination == rules.DeadPosition {
		message = fmt.Sprintf("The record gives %s, but %s could not have won from its last position, by any series of legal moves.", recorded, winner)
	}
	j.warn(ResultMismatch, offset, 0, message)
}

// CheckResult reports whether a game that stops where it stands may have a result, given in
// its standard spelling. The winner is the side that the result names, as a sentence calls it.
func CheckResult(game *rules.Game, result string) (winner string, possible bool) {
	switch result {
	case pgn.WhiteWins:
		return game.Variant().SideName(rules.White), game.Allows(rules.WhiteWins)
	case pgn.BlackWins:
		return game.Variant().SideName(rules.Black), game.Allows(rules.BlackWins)
	}
	return "", result != pgn.Draw || game.Allows(rules.Draw)
}

func unreadableResult(text string) string {
	const quotedBytes = 32
	return fmt.Sprintf("The result %q is none of 1-0, 0-1, 1/2-1/2 and *.", clip(text, quotedBytes))
}

// spell gives a result as a Result tag has it, if that is the result which is written.
func spell(written, result string) string {
	if read, _ := pgn.ParseResult(written); read == result {
		return pgntext.TaggedResult(written, result)
	}
	return result
}
