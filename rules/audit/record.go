package audit

import "github.com/arbiter/arbiter/rules/pgn"

// A closing is the result that follows a record's moves, as written and in its standard spelling.
type closing struct {
	field
	result string
}

// replayRecord judges a game in PGN, by the given variant if it has no tag for one.
func (j *judge) replayRecord(record pgn.Record, variant string) {
	j.record, j.report.Line, j.head.variant.text = record, record.Line, variant
	if record.Truncated {
		j.fail(0, tooManyBytes(j.limits.GameBytes))
	}
	j.scanner.Reset(record.Text)
	kind := j.readHeader()
	j.start(j.head.variant, j.head.position)
	if !record.Truncated {
		j.readMovetext(kind)
	}
	j.blameMissingPosition()
	j.judgeResult()
}

func (j *judge) next() pgn.Kind {
	if j.closely {
		return j.nextWithNotes()
	}
	return j.scanner.Scanner.Next()
}

// readMovetext replays from the current token. After a problem it plays no more, but still looks for the result.
func (j *judge) readMovetext(kind pgn.Kind) {
	for ; kind != pgn.End && !j.interrupted(1); kind = j.next() {
		offset, _ := j.scanner.Span()
		if kind == pgn.Move {
			j.play(j.scanner.Text(), offset)
			j.playPlainMoves()
		} else if !j.readStructure(kind, offset) {
			break
		}
	}
	if len(j.lines.open) > 0 {
		j.fail(j.lines.open[len(j.lines.open)-1].offset, Problem{Code: Syntax, Message: "This variation is never closed: its ) is missing."})
	}
	for len(j.lines.open) > 0 {
		j.closeVariation()
	}
}

const secondGame = "The game has ended, and more follows: this text must hold one game only."

// readStructure takes a token that is not a move, and reports whether to read on.
func (j *judge) readStructure(kind pgn.Kind, offset int) bool {
	switch kind {
	case pgn.VariationStart:
		return j.openVariation(offset)
	case pgn.VariationEnd:
		if len(j.lines.open) > 0 {
			j.closeVariation()
		} else {
			j.failUnopened(offset, "This ) closes no variation: its ( is missing.")
		}
	case pgn.Damage:
		if j.record.Text[offset] == '}' {
			j.failUnopened(offset, j.scanner.Text())
		} else {
			j.fail(offset, Problem{Code: Syntax, Message: j.scanner.Text()})
		}
	case pgn.TagPair:
		j.fail(offset, Problem{Code: Syntax, Message: secondGame})
		j.readTag()
	case pgn.Result:
		return j.readResult()
	}
	return true
}

// readResult takes a result, and reports whether the game goes on, as it does after one in a variation.
func (j *judge) readResult() bool {
	start, end := j.scanner.Span()
	written := field{text: j.record.Text[start:end], offset: start}
	if len(j.lines.open) > 0 {
		j.keepNote(pgn.Note{Kind: pgn.Comment, Text: written.text})
		return true
	}
	if j.closing = (closing{written, j.scanner.Text()}); j.next() != pgn.End {
		start, _ = j.scanner.Span()
		j.fail(start, Problem{Code: Syntax, Message: secondGame})
	}
	return false
}

// failUnopened records a bracket that closes nothing. It displaces an illegal
// move, which was most likely part of the comment or variation.
func (j *judge) failUnopened(offset int, message string) {
	if problem := j.report.Problem; problem != nil && problem.Code == IllegalMove {
		j.report.Problem = nil
	}
	j.fail(offset, Problem{Code: Syntax, Message: message})
}
