package audit

import (
	"fmt"
	"strings"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/formats"
	"github.com/arbiter/arbiter/rules/internal/varianttag"
)

// assumeShuffled reads the game as its variant's shuffled form, if its castling rights hold only there.
// Sites export such games under the plain name, but a record that says it is standard chess means it, and so does a request.
func (j *judge) assumeShuffled(position field, castling varianttag.Castling) {
	plain := j.game.Variant()
	variant := varianttag.Shuffled(j.game, j.options.Catalog)
	if standard, _ := j.options.Catalog.Lookup(""); variant == nil || (plain == standard || j.isRequest()) && castling != varianttag.MayBe960 {
		return
	}
	game, err := j.board(variant, position.text)
	if err != nil || dropsRights(game) {
		return
	}
	why := "The"
	if castling == varianttag.MayBe960 {
		why = "No variant is named, and the"
	}
	j.game, j.report.Variant = game, variant.ID()
	j.warn(VariantAssumed, position.offset, 0, fmt.Sprintf("%s castling rights hold only in %s, so the game was read as that.", why, variant.Name()))
}

// assumeCastling reads the game as the form of its variant that castles, if its first illegal move is legal there.
func (j *judge) assumeCastling(name, position field) {
	variant := varianttag.WithCastling(j.options.Catalog)
	if variant == nil || j.isRequest() {
		return
	}
	line := j.untilRefused()
	if line == nil {
		return
	}
	game, err := j.board(variant, position.text)
	if err != nil {
		return
	}
	game.SetPlayOn(true)
	if game.PushAll(line) < len(line) {
		return
	}
	rewind(game)
	j.game, j.report.Variant = game, variant.ID()
	j.warn(VariantAssumed, name.offset, 0, fmt.Sprintf("The game castles, which %s does not allow, so it was read as %s.", strings.TrimSpace(name.text), variant.Name()))
}

// isRequest reports whether the game is a tree to export, which has no report in which to tell of an assumption.
func (j *judge) isRequest() bool {
	_, isTree := j.scanner.(*formats.Tree)
	return isTree
}

// untilRefused looks ahead, and returns the main line up to and with its first illegal move. It is nil if there is none.
func (j *judge) untilRefused() (line []string) {
	var scanner formats.Scanner = new(j.list)
	if j.record.Text != "" {
		scanner = j.format.NewScanner(j.limits.TagBytes, j.limits.Plies)
	}
	j.game.SetPlayOn(true)
	defer rewind(j.game)
	for _, move := range j.mainLineOf(scanner) {
		if len(move.text) > j.limits.MoveBytes || j.interrupted(1) {
			break
		}
		if line = append(line, j.english(move.text)); j.game.Push(line[len(line)-1]) != nil {
			return line
		}
	}
	return nil
}

func rewind(game *rules.Game) {
	for game.Plies() > 0 {
		game.Undo()
	}
	game.SetPlayOn(false)
}
