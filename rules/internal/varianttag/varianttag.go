// Package varianttag knows the values of a PGN Variant tag with which a chess
// server names a way to set up the board, and not a game.
package varianttag

import "strings"

// Chess960 is the name of the variant in which any castling right holds.
const Chess960 = "chess960"

// Castling says what a value means for rights that do not hold in standard chess.
type Castling int

// The meanings.
const (
	// AsNamed leaves the rights to the variant.
	AsNamed Castling = iota
	// MayBe960 makes the game Chess960, if the rights hold there.
	MayBe960
	// Unplayable is a castling that no variant has.
	Unplayable
)

// Read gives the name to look up for a tag's value.
func Read(value string) (name string, castling Castling) {
	switch strings.ToLower(strings.TrimSpace(value)) {
	case "", "from position", "fromposition": // The latter are Lichess's.
		return value, MayBe960
	case "wild/fr": // FICS, as are the rest
		return Chess960, AsNamed
	case "wild/2", "wild/3", "wild/4", "wild/5", "wild/8", "wild/8a":
		return "standard", AsNamed
	case "wild/0", "wild/1": // A king may castle from the d-file.
		return "standard", Unplayable
	}
	return value, AsNamed
}
