package audit

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/arbiter/arbiter/rules/pgn"
)

// A header holds the tags that bear on a verdict.
type header struct {
	variant, position, result field
	bytes                     int
}

// replayRecord judges a game in PGN, by the given variant if it has no tag for one.
func (j *judge) replayRecord(record pgn.Record, variant string) {
	j.record, j.report.Line = record, record.Line
	if record.Truncated {
		j.fail(0, tooMuch("GameBytes", j.limits.GameBytes, "The game is longer than the limit of %d bytes."))
	}
	j.scanner.Reset(record.Text)
	head := header{variant: field{text: variant}}
	kind := j.readHeader(&head)
	j.start(head.variant, head.position)

	var closing field
	if !record.Truncated {
		closing = j.readMovetext(kind, &head)
	}
	tagged, _ := pgn.ParseResult(head.result.text)
	j.report.Result = cmp.Or(closing.text, tagged)
	switch problem := j.report.Problem; {
	case closing.text != "":
		j.compareResult(closing.offset)
		if tagged != "" && tagged != closing.text && tagged != pgn.NoResult && closing.text != pgn.NoResult {
			j.warn(ResultMismatch, closing.offset, 0,
				fmt.Sprintf("The Result tag says %s, but the moves end with %s.", tagged, closing.text))
		}
	case problem == nil || problem.Code != Syntax && problem.Code != LimitExceeded:
		j.compareResult(head.result.offset)
		j.warn(Unterminated, len(record.Text), 0, "The game has no closing result, such as 1-0 or *, so it may be cut off.")
	}
}

// readHeader reads tags, whole or damaged, and returns the first other token's kind.
func (j *judge) readHeader(head *header) pgn.Kind {
	for {
		kind := j.scanner.Next()
		offset, _ := j.scanner.Span()
		switch kind {
		case pgn.TagPair:
			j.readTag(head)
		case pgn.Damage:
			j.fail(offset, Problem{Code: Syntax, Message: j.scanner.Text()})
		default:
			return kind
		}
	}
}

func (j *judge) readTag(head *header) {
	start, end := j.scanner.Span()
	if head.bytes += end - start; head.bytes > j.limits.TagBytes {
		if j.report.Problem == nil {
			j.fail(start, tooMuch("TagBytes", j.limits.TagBytes, "The game's tags are longer than the limit of %d bytes."))
		}
		return
	}
	tag := j.scanner.Tag()
	j.tags = append(j.tags, tag)
	var known *field
	switch named := func(name string) bool { return len(tag.Name) == len(name) && strings.EqualFold(tag.Name, name) }; {
	case named("Result"):
		known = &head.result
	case named("FEN"):
		known = &head.position
	case named("Variant"):
		known = &head.variant
	default:
		return
	}
	if value := strings.TrimSpace(tag.Value); value != "" && value != "?" {
		*known = field{text: value, offset: start}
	}
}

// readMovetext replays from the current token, and returns the closing result.
// After a problem it plays no more, but still looks for the result.
func (j *judge) readMovetext(kind pgn.Kind, head *header) (closing field) {
	const tokensBetweenLooks = 4096
	for tokens := 1; kind != pgn.End; kind, tokens = j.scanner.Next(), tokens+1 {
		if tokens%tokensBetweenLooks == 0 && j.ctx.Err() != nil {
			break
		}
		offset, _ := j.scanner.Span()
		if kind == pgn.Move {
			switch {
			case j.report.Problem != nil:
			case len(j.lines.open) == 0:
				j.playMain(j.scanner.Text(), offset)
			default:
				j.playSide(j.scanner.Text(), offset)
			}
			continue
		}
		if kind == pgn.Result && len(j.lines.open) == 0 {
			closing = field{text: j.scanner.Text(), offset: offset}
			if j.scanner.Next() != pgn.End {
				offset, _ = j.scanner.Span()
				j.fail(offset, Problem{Code: Syntax, Message: secondGame})
			}
			break
		}
		if !j.readStructure(kind, offset, head) {
			break
		}
	}
	if len(j.lines.open) > 0 {
		j.fail(j.lines.open[len(j.lines.open)-1].offset, Problem{Code: Syntax, Message: "This variation is never closed: its ) is missing."})
	}
	for len(j.lines.open) > 0 {
		j.closeVariation()
	}
	return closing
}

const secondGame = "The game has ended, and more follows: this text must hold one game only."

// readStructure takes a token that is not a move, and reports whether to read on.
func (j *judge) readStructure(kind pgn.Kind, offset int, head *header) bool {
	switch kind {
	case pgn.VariationStart:
		if len(j.lines.open) >= j.limits.VariationDepth {
			j.fail(offset, tooMuch("VariationDepth", j.limits.VariationDepth, "Variations nest deeper than the limit of %d."))
			return false
		}
		j.openVariation(offset)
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
		j.readTag(head)
	}
	return true
}

// failUnopened records a bracket that closes nothing. It displaces an illegal
// move, which was most likely part of the comment or variation.
func (j *judge) failUnopened(offset int, message string) {
	if problem := j.report.Problem; problem != nil && problem.Code == IllegalMove {
		j.report.Problem = nil
	}
	j.fail(offset, Problem{Code: Syntax, Message: message})
}
