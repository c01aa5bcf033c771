package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/formats"
	"github.com/arbiter/arbiter/rules/internal/say"
	"github.com/arbiter/arbiter/rules/pgn"
)

// adviseLetters is what to add to the refusal of a move in another language's piece letters.
func (j *judge) adviseLetters(move string, rejection *rules.Rejection) string {
	if rejection.Key != "foreign_letter" || j.options.PieceLetters != (pgn.PieceLetters{}) {
		return ""
	}
	var fitting []string
	for _, language := range pgn.Languages() {
		letters, _ := pgn.ParsePieceLetters(language)
		if english := letters.English(move); english != move && j.game.Push(english) == nil {
			j.game.Undo()
			fitting = append(fitting, language)
		}
	}
	const advice = " To read others, set pieceLetters (--piece-letters) to a language, or to five letters for K, Q, R, B and N."
	if len(fitting) == 0 {
		return advice
	}
	return fmt.Sprintf("%s This move would be legal in %s.", advice, say.List(fitting, "or"))
}

// suggestFixes fills in the fixes for a game whose problem is an illegal move.
func (j *judge) suggestFixes() {
	written := j.mainLineOf(j.scanner)
	line := make([]string, len(written))
	for i, move := range written {
		line[i] = j.english(move.text)
	}
	fixes, _ := j.game.SuggestFixesContext(j.ctx, line) // Whoever asked has left, and gets no report.
	inRecord := j.spellingOf(line)
	for _, fix := range fixes {
		move := written[fix.Ply-1]
		j.report.Fixes = append(j.report.Fixes, Fix{
			Place: j.place(move.offset, fix.Ply), MoveLabel: fix.MoveLabel, Written: strings.Clone(move.text), SAN: fix.SAN,
			Text: inRecord(fix.SAN) + move.text[len(strings.TrimRight(move.text, "!?")):],
		})
	}
}

// spellingOf returns how to spell a move to stand among a record's own. In English, a French record's rook would be a king.
func (j *judge) spellingOf(line []string) func(move string) string {
	switch {
	case j.ownNotation() != "":
		return func(move string) string { return move }
	case slices.ContainsFunc(line, func(move string) bool { return strings.ContainsAny(move, "♔♕♖♗♘♚♛♜♝♞") }):
		return strings.NewReplacer("K", "♔", "Q", "♕", "R", "♖", "B", "♗", "N", "♘").Replace
	}
	return j.options.PieceLetters.Spell
}

// mainLineOf reads the game again for its moves, legal or not.
func (j *judge) mainLineOf(scanner formats.Scanner) (line []field) {
	scanner.Reset(j.record.Text)
	for depth := 0; len(line) < j.limits.Plies; {
		switch token := scanner.Next(nil); {
		case token.Kind == pgn.VariationStart:
			depth++
		case token.Kind == pgn.VariationEnd:
			depth--
		case token.Kind == pgn.End, token.Kind == pgn.Result && depth == 0:
			return line
		case token.Kind == pgn.Move && depth == 0:
			line = append(line, field{text: token.Text, offset: token.Start})
		}
	}
	return line
}
