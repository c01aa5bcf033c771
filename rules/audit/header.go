package audit

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/formats"
	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A header holds the tags that bear on a verdict.
type header struct {
	variant, position, setUp, result field
	namedByGame                      bool // a Game tag stands in for the Variant tag
	bytes                            int
}

// fieldFor is the field that a tag fills. It is nil for any other tag.
func (h *header) fieldFor(name string) (known *field) {
	var standard string
	switch len(name) {
	case len("FEN"):
		known, standard = &h.position, "FEN"
	case len("SetUp"):
		known, standard = &h.setUp, "SetUp"
	case len("Result"):
		known, standard = &h.result, "Result"
	case len("Variant"):
		known, standard = &h.variant, "Variant"
	}
	// Most names differ in their first letter.
	if known == nil || name[0]&^('a'-'A') != standard[0] || !strings.EqualFold(name, standard) {
		return nil
	}
	return known
}

func (j *judge) readTag(token formats.Token) {
	j.takeTag(pgn.Tag{Name: token.Name, Value: token.Text}, token.Start, token.End)
}

// takeTag takes a tag that is written between two offsets.
func (j *judge) takeTag(tag pgn.Tag, start, end int) {
	if j.head.bytes += end - start; j.head.bytes > j.limits.TagBytes {
		if j.report.Problem == nil {
			j.fail(start, tooManyTagBytes(j.limits.TagBytes))
		}
		return
	}
	j.tags = append(j.tags, tag)
	if known := j.head.fieldFor(tag.Name); known != nil && !pgntext.SaysNothing(tag.Value) {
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
