package core

// Dialect is where games were released with different answers to the same text. Each difference
// is kept, for programs may rely on it. The zero value is that of the games given by definition.
type Dialect struct {
	// WholeFEN wants the rights and en passant fields before any counter, and so refuses "w - 0 1".
	WholeFEN bool
	// NoEmptyHands refuses [] after the board in a game without hands.
	NoEmptyHands bool

	// BarePawnDrops writes @e4 for P@e4.
	BarePawnDrops bool
	// ImpliedPromotion is the game's only one, if a move may leave it unsaid.
	ImpliedPromotion Role

	// PieceBeforeForm looks for the piece of a kick or a compound move before it says that there is no such move.
	PieceBeforeForm bool
	// NotesPattern tells how the pieces move, when none of several can reach a square.
	NotesPattern bool
	// OnlyPawnsPromote says that of a stray promotion, where others name the piece that is not promoted.
	OnlyPawnsPromote bool
}
