package audit

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/varianttag"
)

// A field is a value from a record, with the offset of its tag.
type field struct {
	text   string
	offset int
}

// start sets up the board for a game, or records why it cannot.
func (j *judge) start(variantName, position field) {
	variant, castling, err := j.lookup(variantName.text)
	if err != nil {
		j.fail(variantName.offset, Problem{Code: UnknownVariant, Message: sentence(err)})
		return
	}
	j.report.Variant = variant.ID()
	if len(position.text) > j.limits.PositionBytes {
		j.fail(position.offset, tooMuch("PositionBytes", j.limits.PositionBytes, "The position is longer than the limit of %d bytes."))
		return
	}
	if j.game, err = j.board(variant, position.text); err != nil {
		j.fail(position.offset, Problem{Code: InvalidPosition, Message: sentence(err)})
		return
	}
	if castling == varianttag.MayCastle {
		j.assumeCastling(variantName, position)
	}
	if position.text == "" {
		return
	}
	if dropsRights(j.game) {
		if castling == varianttag.Unplayable {
			j.game, j.report.Variant = nil, ""
			j.fail(variantName.offset, Problem{Code: UnknownVariant, Message: fmt.Sprintf(
				"In %s a king castles from the d-file too, which none of the variants allows.", variantName.text)})
			return
		}
		j.assumeShuffled(position, castling)
	}
	for _, warning := range j.game.Warnings() {
		j.warn(warning.Code, position.offset, 0, warning.Message)
	}
}

// A namedVariant is what a name was found to mean.
type namedVariant struct {
	name     string
	variant  *rules.Variant
	castling varianttag.Castling
}

func (j *judge) lookup(name string) (*rules.Variant, varianttag.Castling, error) {
	if name == "" && j.options.Variant != nil {
		return j.options.Variant, varianttag.AsNamed, nil
	}
	if j.named.variant == nil || name != j.named.name {
		id, castling := varianttag.Read(name)
		variant, err := j.options.Catalog.Lookup(id)
		if err != nil {
			return nil, castling, err
		}
		j.named = namedVariant{strings.Clone(name), variant, castling}
	}
	return j.named.variant, j.named.castling, nil
}

// board returns this worker's game of a variant, set to a position.
func (j *judge) board(variant *rules.Variant, position string) (*rules.Game, error) {
	game := j.boards[variant]
	if game == nil {
		if j.options.Pace != nil {
			// A byte of tables is about a unit of work.
			(&core.Meter{Lap: j.lap}).Spend(variant.CompileBytes())
		}
		var err error
		if game, err = variant.NewGame(""); err != nil {
			return nil, err
		}
		if j.options.Pace != nil {
			game.SetPace(j.lap)
		}
		// A game holds its variant's tables, which may be large.
		const mostBoards = 4
		if len(j.boards) == mostBoards {
			clear(j.boards)
		}
		j.boards[variant] = game
	}
	game.SetPlayOn(false)
	setNotation(game, j.options.Notation)
	if err := game.Reset(position); err != nil {
		return nil, err
	}
	return game, nil
}

func dropsRights(game *rules.Game) bool {
	return slices.ContainsFunc(game.Warnings(), func(warning rules.Warning) bool {
		return warning.Code == rules.WarningRightsDropped
	})
}

// sentence words an error as the other messages of a report are worded.
func sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".")
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:] + "."
}
