package audit

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/formats"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A closing is the result that follows a record's moves, as written and in its standard spelling.
type closing struct {
	field
	result string
}

// replayRecord judges a game in any format, by the given variant if it has no tag for one.
func (j *judge) replayRecord(record pgn.Record, variant string) {
	j.record, j.report.Line, j.head.variant.text = record, record.Line, variant
	if record.Truncated {
		j.fail(0, tooManyBytes(j.limits.GameBytes))
	}
	if format := formats.Of(record.Text); format != j.format {
		j.format, j.formatScanner = format, format.NewScanner(j.limits.TagBytes, j.limits.Plies)
	}
	j.replay(j.formatScanner)
}

func (j *judge) replayList(game *Game) {
	j.head.variant.text, j.head.position.text, j.list = game.Variant, game.Position, formats.List{Moves: game.Moves}
	if result, ok := pgn.ParseResult(game.Result); ok {
		j.list.Closing = formats.Token{Kind: pgn.Result, Text: result}
	} else if strings.TrimSpace(game.Result) != "" {
		j.list.Closing = formats.Token{Kind: pgn.Damage, Text: unreadableResult(game.Result)}
	}
	j.replay(&j.list)
}

// replay judges the game of a scanner.
func (j *judge) replay(scanner formats.Scanner) {
	given := j.head
	if j.read(scanner); j.report.Problem != nil && j.report.Problem.Code == IllegalMove {
		j.tryOtherWay(given)
	}
}

// read goes through a game once. After a problem it plays no more, but still looks for the result.
func (j *judge) read(scanner formats.Scanner) {
	if j.keeper != nil {
		j.keeper.reset()
		for _, note := range j.opening {
			j.keeper.note(note)
		}
	}
	token := j.begin(scanner)
	for !j.record.Truncated && token.Kind != pgn.End && !j.interrupted(1) && j.take(token) {
		token = j.next()
	}
	if len(j.lines.open) > 0 {
		j.fail(j.lines.open[len(j.lines.open)-1].offset, Problem{Code: Syntax, Message: "This variation is never closed: its ) is missing."})
	}
	for len(j.lines.open) > 0 {
		j.closeVariation()
	}
	j.blameMissingPosition()
	j.judgeResult()
}

// begin reads the tags, whole or damaged, sets up the board, and returns the first other token.
func (j *judge) begin(scanner formats.Scanner) formats.Token {
	j.scanner = scanner
	j.runner, _ = scanner.(formats.Runner)
	scanner.Reset(j.record.Text)
	for {
		switch token := j.nextInHeader(); {
		case token.Kind == pgn.TagPair:
			j.readTag(token)
		case token.Kind == pgn.Damage && j.record.Text != "": // A list has no tags to damage.
			j.fail(token.Start, Problem{Code: Syntax, Message: token.Text})
		case token.Kind == formats.Skipped:
			j.warn(TextSkipped, token.Start, 0, token.Text)
		default:
			xiangqi := j.readXiangqiTags()
			if j.start(j.head.variant, j.head.position); j.game != nil {
				j.chooseNotation(xiangqi, token)
				j.nameRed(xiangqi)
			}
			return j.expectDuck(token)
		}
	}
}

func (j *judge) nextInHeader() formats.Token {
	if j.runner == nil || j.noteTaker != nil {
		return j.next()
	}
	return j.runner.NextAfterTags(j.onTag)
}

func (j *judge) next() formats.Token {
	j.number.Text = ""
	return j.scanner.Next(j.noteTaker)
}

const secondGame = "The game has ended, and more follows: this text must hold one game only."

// take judges a token that follows the tags, and reports whether to read on.
func (j *judge) take(token formats.Token) bool {
	switch token.Kind {
	case pgn.Move:
		j.play(token.Text, token.Start)
		j.playPlainMoves()
	case pgn.VariationStart:
		return j.openVariation(token.Start)
	case pgn.VariationEnd:
		if len(j.lines.open) > 0 {
			j.closeVariation()
		} else {
			j.failUnopened(token.Start, "This ) closes no variation: its ( is missing.")
		}
	case pgn.Damage:
		if j.record.Text[token.Start:token.End] == "}" {
			j.failUnopened(token.Start, token.Text)
		} else {
			j.fail(token.Start, Problem{Code: Syntax, Message: token.Text})
		}
	case pgn.TagPair:
		j.fail(token.Start, Problem{Code: Syntax, Message: secondGame})
		j.readTag(token)
	case pgn.Result:
		return j.readResult(token)
	}
	return true
}

// readResult takes a result, and reports whether the game goes on, as it does after one in a variation.
func (j *judge) readResult(token formats.Token) bool {
	written := field{text: j.record.Text[token.Start:token.End], offset: token.Start}
	if len(j.lines.open) > 0 {
		j.TakeNote(pgn.Note{Kind: pgn.Comment, Text: written.text})
		return true
	}
	j.closing = closing{written, token.Text}
	if more := j.next(); more.Kind != pgn.End {
		j.fail(more.Start, Problem{Code: Syntax, Message: secondGame})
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
