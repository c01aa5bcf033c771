package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/formats"
	"github.com/arbiter/arbiter/rules/internal/notation"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// NotationAssumed is the warning for a record that is refused as it stands, and was read in the one other way of writing in which it is legal.
const NotationAssumed rules.WarningCode = "notation_assumed"

// Validate refuses a Notation that the Variant lacks or, with no Variant, that every game does.
// A check would pass over it. The error wraps [rules.ErrUnknownNotation].
func (o Options) Validate() error {
	name, known := notationName(o.Notation), notation.Choosable()
	switch {
	case name == "", o.Variant == nil && slices.Contains(known, name):
		return nil
	case o.Variant == nil:
		return fmt.Errorf("%w: %s is none of %s", rules.ErrUnknownNotation, core.Quote(name), say.List(known, "and"))
	}
	game, err := o.Variant.NewGame("")
	if err != nil {
		return err
	}
	return game.SetNotation(name)
}

func notationName(given string) string { return strings.ToLower(strings.TrimSpace(given)) }

// setNotation chooses a notation, or none if the game lacks it.
func setNotation(game *rules.Game, name string) {
	if game.SetNotation(name) != nil {
		setNotation(game, "")
	}
}

// A way is a way of writing whose moves would be others if they were read unasked.
type way struct{ notation, words string }

var (
	ranksFromZero = way{"ucci", "with ranks from 0, as UCCI and WinBoard count them"}
	ranksFromOne  = way{"", "with ranks from 1"}
	plusPromotes  = way{"cutechess", "with every + as a promotion, as cutechess writes it"}
)

// ownNotation is that of the record's format, if it has one.
func (j *judge) ownNotation() string {
	if j.record.Text == "" {
		return ""
	}
	return j.format.Notation
}

// chooseNotation settles how the moves are read, given the first token after the tags. The board has the option's notation already.
func (j *judge) chooseNotation(tags xiangqiTags, first formats.Token) {
	switch own := j.ownNotation(); {
	case own != "" && first.Name != "":
		setNotation(j.game, first.Name)
	case own != "":
		setNotation(j.game, own)
	case j.assumed != nil:
		setNotation(j.game, j.assumed.notation)
	case j.game.Notation() == "" && (j.head.namedByGame || tags.saysCoordinates && coordinates().MatchString(first.Text)):
		setNotation(j.game, ranksFromZero.notation)
	}
}

// otherWay is nil if the game has none, or its notation was told.
func (j *judge) otherWay() *way {
	chosen := j.game.Notation()
	if j.ownNotation() != "" || chosen != "" && chosen == notationName(j.options.Notation) {
		return nil
	}
	if chosen == ranksFromZero.notation {
		return &ranksFromOne
	}
	defer setNotation(j.game, chosen)
	for _, other := range []*way{&ranksFromZero, &plusPromotes} {
		if j.game.SetNotation(other.notation) == nil {
			return other
		}
	}
	return nil
}

// tryOtherWay reads a refused game again, from the header that it was given, and keeps that reading if it is legal.
func (j *judge) tryOtherWay(given header) {
	other, refused, record := j.otherWay(), j.report.Problem, j.record
	if other == nil {
		return
	}
	again := func(assumed *way) {
		j.clear()
		j.record, j.report.Line, j.head, j.assumed = record, record.Line, given, assumed
		j.read(j.scanner)
		j.assumed = nil
	}
	if again(other); j.report.Problem != nil {
		again(nil)
		return
	}
	j.report.Warnings = slices.Insert(j.report.Warnings, 0, Warning{Code: NotationAssumed, Place: refused.Place, Message: fmt.Sprintf(
		"As it stands, %s %s is refused. The game is legal %s, and was read so.", refused.MoveLabel, refused.Move, other.words)})
}
