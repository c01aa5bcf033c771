package core

// Dialect is where games were released with different answers to the same text. Each difference
// is kept, for programs may rely on it. The zero value is that of the games given by definition.
type Dialect struct {
	// WholeFEN wants the rights and en passant fields before any counter, and so refuses "w - 0 1".
	WholeFEN bool
	// NoEmptyHands refuses [] after the board in a game without hands.
	NoEmptyHands bool
}
