package audit

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/formats"
)

// expectDuck has a game with a duck read as one, and returns its first token whole.
// The variant is asked last, as that allocates.
func (j *judge) expectDuck(first formats.Token) formats.Token {
	isDuck := func(piece rules.PieceInfo) bool { return piece.Letter == "*" && piece.Name == "duck" }
	placesDuck := formats.LeadsToSquare(j.record.Text, first) || strings.Contains(first.Text, "@")
	if j.game == nil || !placesDuck || !slices.ContainsFunc(j.game.Variant().Info().Pieces, isDuck) {
		return first
	}
	scanner := &formats.DuckScanner{Scanner: j.scanner, Text: j.record.Text}
	j.scanner, j.runner = scanner, nil
	return scanner.Join(first, j.noteTaker)
}
