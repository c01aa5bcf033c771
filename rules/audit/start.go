package audit

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules"
)

// A field is a value from a record, with the offset of its tag.
type field struct {
	text   string
	offset int
}

// start sets up the board for a game, or records why it cannot.
func (j *judge) start(variantName, position field) {
	variant, err := j.lookup(variantName.text)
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
	if position.text == "" {
		return
	}
	if variantName.text == "" && j.options.Variant == nil && dropsRights(j.game) {
		j.tryChess960(position)
	}
	for _, warning := range j.game.Warnings() {
		j.warn(warning.Code, position.offset, 0, warning.Message)
	}
}

func (j *judge) lookup(name string) (*rules.Variant, error) {
	if name == "" && j.options.Variant != nil {
		return j.options.Variant, nil
	}
	if j.lastVariant == nil || name != j.lastName {
		variant, err := rules.Lookup(name)
		if err != nil {
			return nil, err
		}
		j.lastName, j.lastVariant = strings.Clone(name), variant
	}
	return j.lastVariant, nil
}

// board returns this worker's game of a variant, set to a position.
func (j *judge) board(variant *rules.Variant, position string) (*rules.Game, error) {
	game := j.boards[variant]
	if game == nil {
		var err error
		if game, err = variant.NewGame(""); err != nil {
			return nil, err
		}
		j.boards[variant] = game
	}
	game.SetPlayOn(false)
	if err := game.Reset(position); err != nil {
		return nil, err
	}
	return game, nil
}

func (j *judge) tryChess960(position field) {
	variant, err := rules.Lookup("chess960")
	if err != nil {
		return
	}
	if game, err := j.board(variant, position.text); err == nil && !dropsRights(game) {
		j.game, j.report.Variant = game, variant.ID()
		j.warn(VariantAssumed, position.offset, 0,
			"No variant is named, and the castling rights hold only in Chess960, so the game was read as that.")
	}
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
