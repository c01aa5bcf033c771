package audit

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// checkNumber holds the number before the move just played against its label.
func (j *judge) checkNumber(move string) {
	written := j.number
	number := strings.TrimRight(written.Text, ".…")
	dots := written.Text[len(number):]
	// "1. ... e5" and "1. e4 1. e5" are in use, so only Black's dots can be wrong.
	wrongSide := dots != "" && dots != "." && !bytes.HasSuffix(j.label, []byte("...")) && j.game.Status().Football == nil
	if number != "" && (wrongSide || strings.TrimLeft(number, "0") != string(bytes.TrimRight(j.label, "."))) {
		j.warn(WrongMark, written.Offset, j.game.Plies(), fmt.Sprintf(
			"The move %s %s is numbered %q, so a move may be missing or doubled.", j.label, move, clip(written.Text, j.limits.MoveBytes)))
	}
}

// wxfMove matches the moves in which WXF's + is an advance, or the piece in front.
var wxfMove = pgntext.Pattern(`^\w[-+=.\d][-+=.]\d$|^[-=]\w\+\d$|^\w\+\d$`)

// checkMarks holds what is written of the move just played against the board. A missing mark is no fault.
func (j *judge) checkMarks(written string, offset int) {
	// A leading + names a promoted piece.
	marks := strings.TrimPrefix(written, "+")
	if !strings.ContainsAny(marks, "+#x:×") {
		return
	}
	if wxfMove().MatchString(marks) {
		return
	}
	move, _ := j.game.LastMove()
	if strings.HasSuffix(move.UCI, "+") && !strings.Contains(marks, "=") {
		marks = strings.Replace(marks, "+", "", 1) // That one is the promotion.
	}
	marks = strings.Replace(marks, "=+", "=", 1)
	var fault string
	switch {
	case strings.ContainsAny(marks, "x:×") && move.Captured == "" && !strings.Contains(move.SAN, "x"):
		fault = "a capture, but it takes nothing"
	case strings.Contains(marks, "#") && !strings.HasSuffix(move.SAN, "#") && !isWon(j.game.Status()):
		fault = "mate, but it is not"
	case strings.Contains(marks, "+") && !strings.HasSuffix(move.SAN, "#") && !j.game.Status().Check:
		fault = "a check, but it gives none"
	default:
		return
	}
	j.warn(WrongMark, offset, j.game.Plies(), fmt.Sprintf("The move %s %s is marked as %s.", j.label, written, fault))
}

// isWon is true of any win on the board, for which chess servers write # too.
func isWon(status rules.Status) bool {
	return status.Outcome == rules.WhiteWins || status.Outcome == rules.BlackWins
}
