package audit

import (
	"strings"

	"github.com/arbiter/arbiter/rules/pgn"
)

// A header holds the tags that bear on a verdict.
type header struct {
	variant, position, setUp, result field
	bytes                            int
}

// fieldFor is the field that a tag fills, or nil.
func (h *header) fieldFor(name string) *field {
	switch named := func(known string) bool { return len(name) == len(known) && strings.EqualFold(name, known) }; {
	case named("Result"):
		return &h.result
	case named("FEN"):
		return &h.position
	case named("SetUp"):
		return &h.setUp
	case named("Variant"):
		return &h.variant
	}
	return nil
}

func saysNothing(value string) bool {
	value = strings.TrimSpace(value)
	return value == "" || value == "?"
}

// readHeader reads tags, whole or damaged, and returns the first other token's kind.
func (j *judge) readHeader() pgn.Kind {
	for {
		switch kind := j.next(); kind {
		case pgn.TagPair:
			j.readTag()
		case pgn.Damage:
			offset, _ := j.scanner.Span()
			j.fail(offset, Problem{Code: Syntax, Message: j.scanner.Text()})
		default:
			return kind
		}
	}
}

func (j *judge) readTag() {
	start, end := j.scanner.Span()
	if j.head.bytes += end - start; j.head.bytes > j.limits.TagBytes {
		if j.report.Problem == nil {
			j.fail(start, tooManyTagBytes(j.limits.TagBytes))
		}
		return
	}
	tag := j.scanner.Tag()
	j.tags = append(j.tags, tag)
	if known := j.head.fieldFor(tag.Name); known != nil && !saysNothing(tag.Value) {
		*known = field{text: strings.TrimSpace(tag.Value), offset: start}
	}
}

// blameMissingPosition turns a refused move into the missing FEN tag that most likely caused it.
func (j *judge) blameMissingPosition() {
	problem := j.report.Problem
	if problem != nil && problem.Code == IllegalMove && j.head.setUp.text == "1" && j.head.position.text == "" {
		problem.Code, problem.Rejection = InvalidPosition, nil
		problem.Message = "The SetUp tag says that the game has a start position of its own, but the FEN tag that gives it is missing. " +
			"From the usual start, " + problem.MoveLabel + " " + problem.Move + " cannot be played."
	}
}
