// Package varianttag knows the values of a PGN Variant tag with which a chess
// server names a way to set up the board, or more games than one.
package varianttag

import (
	"strings"

	"github.com/arbiter/arbiter/rules"
)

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
	// MayCastle is a name for a game without castling, and on some servers for the same game with it.
	MayCastle
)

// Read gives the name to look up for a tag's value.
func Read(value string) (name string, castling Castling) {
	switch strings.ToLower(strings.TrimSpace(value)) {
	case "", "from position", "fromposition": // The latter are Lichess's.
		return value, MayBe960
	case "giveaway", "giveaway chess":
		return value, MayCastle
	case "wild/fr": // FICS, as are the rest
		return Chess960, AsNamed
	case "wild/2", "wild/3", "wild/4", "wild/5", "wild/8", "wild/8a":
		return "standard", AsNamed
	case "wild/0", "wild/1": // A king may castle from the d-file.
		return "standard", Unplayable
	}
	return value, AsNamed
}

// Shuffled returns the variant in which the rights hold that a game's start has dropped, or nil.
func Shuffled(game *rules.Game, catalog *rules.Catalog) *rules.Variant {
	for _, warning := range game.Warnings() {
		if warning.HoldsIn != "" {
			return builtIn(warning.HoldsIn, catalog)
		}
	}
	return nil
}

// WithCastling returns the variant that a value of [MayCastle] names too, or nil.
func WithCastling(catalog *rules.Catalog) *rules.Variant { return builtIn("iccgiveaway", catalog) }

// builtIn returns a built-in variant, or nil if a file has given its id to another.
func builtIn(id string, catalog *rules.Catalog) *rules.Variant {
	variant, _ := rules.Lookup(id)
	if found, _ := catalog.Lookup(id); found != variant {
		return nil
	}
	return variant
}
