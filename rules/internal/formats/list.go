package formats

import "github.com/arbiter/arbiter/rules/pgn"

// A List is the [Scanner] of a game that has only moves, and no text.
type List struct {
	Moves []string
	// Closing follows the moves.
	Closing Token

	given int
}

// Reset implements [Scanner].
func (l *List) Reset(string) { l.given = 0 }

// Next implements [Scanner].
func (l *List) Next(NoteTaker) Token {
	switch l.given++; {
	case l.given <= len(l.Moves):
		return Token{Kind: pgn.Move, Text: l.Moves[l.given-1]}
	case l.given == len(l.Moves)+1:
		return l.Closing
	}
	return Token{}
}
