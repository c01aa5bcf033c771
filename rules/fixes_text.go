package rules

import (
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// The costs of changing a move's text. The usual slip is one file, rank or piece for another.
const (
	costMissingMark = 1
	costLikeForLike = 2
	costOtherEdit   = 3
)

// textChange measures how far written text is from a move, in whichever notation is nearest.
func textChange(written string, move Move) int {
	written = strings.TrimRight(core.Clip(written, longestMove), "!?")
	text, san := strings.TrimRight(written, "+#"), strings.TrimRight(move.SAN, "+#")
	change := editCost(text, san)
	if move.From != "" {
		change = min(change, editCost(strings.TrimLeftFunc(separators.Replace(text), unicode.IsUpper), move.UCI)+costMissingMark)
	}
	return change + markChange(text != written, san != move.SAN)
}

// marksChange is the cost of making a move's marks for a capture and a check true.
func marksChange(written string, captures, checks bool) int {
	return markChange(strings.Contains(written, "x"), captures) + markChange(strings.ContainsAny(written, "+#"), checks)
}

func markChange(marked, due bool) int {
	switch {
	case marked && !due:
		return costOtherEdit
	case due && !marked:
		return costMissingMark
	}
	return 0
}

// separators are what long algebraic notation has between its squares, and UCI has not.
var separators = strings.NewReplacer("-", "", "x", "")

// editCost is the Levenshtein distance, with the costs above.
func editCost(from, target string) int {
	to := []rune(target)
	row := make([]int, len(to)+1)
	for j := range row {
		row[j] = j * costOtherEdit
	}
	for _, have := range from {
		diagonal := row[0]
		row[0] += costOtherEdit
		for j, want := range to {
			diagonal, row[j+1] = row[j+1], min(diagonal+replaceCost(have, want), row[j+1]+costOtherEdit, row[j]+costOtherEdit)
		}
	}
	return row[len(to)]
}

func replaceCost(have, want rune) int {
	isFile := func(char rune) bool { return unicode.IsLower(char) && char != 'x' }
	isPiece := func(char rune) bool { return unicode.IsUpper(char) || char >= '♔' && char <= '♟' }
	switch {
	case have == want:
		return 0
	case isFile(have) && isFile(want), unicode.IsDigit(have) && unicode.IsDigit(want), isPiece(have) && isPiece(want):
		return costLikeForLike
	}
	return costOtherEdit
}
