// Package pgntext has what packages pgn and audit both know of PGN, and do not export.
package pgntext

import "strings"

// EndOfGame is a line of PGN that ends a game, whatever that has left open. To other
// programs it is an escape, or the end of a comment. Its } keeps it out of any comment that is written here.
const EndOfGame = "% {end of game}"

// SaysNothing is true of a tag's value that is empty or unknown.
func SaysNothing(value string) bool {
	value = strings.TrimSpace(value)
	return value == "" || value == "?"
}
