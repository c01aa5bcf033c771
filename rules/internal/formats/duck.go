package formats

import (
	"strings"

	"github.com/arbiter/arbiter/rules/pgn"
)

// DuckScanner reads "e4,d5" as one move. To PGN a comma is a space, so that in any other game it is two.
type DuckScanner struct {
	Scanner
	Text string // of the game
}

// Next implements Scanner.
func (s *DuckScanner) Next(notes NoteTaker) Token { return s.Join(s.Scanner.Next(notes), notes) }

// Join returns the token that was read last, with any square of the duck that follows it.
func (s *DuckScanner) Join(token Token, notes NoteTaker) Token {
	if !LeadsToSquare(s.Text, token) {
		return token
	}
	square := s.Scanner.Next(notes)
	token.Text, token.End = s.Text[token.Start:square.Start+len(square.Text)], square.End
	return token
}

// LeadsToSquare reports whether a move of a text is followed by a comma and a square.
func LeadsToSquare(text string, move Token) bool {
	rest, comma := strings.CutPrefix(text[min(move.End, len(text)):], ",")
	if move.Kind != pgn.Move || !comma {
		return false
	}
	rest = strings.TrimLeft(rest, " \t\r\n")
	return len(rest) > 1 && strings.Contains("abcdefghijklABCDEFGHIJKL", rest[:1]) && rest[1] >= '1' && rest[1] <= '9'
}
