// Package football is the engine of Football Chess, Alejandro Serrano Saunders's game of 2020.
package football

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Variant returns the game.
func Variant() *core.Variant { return &variant }

var variant = core.Variant{
	ID:      "football",
	Name:    "Football Chess",
	Aliases: []string{"soccer", "soccer chess"},
	Group:   core.GroupAims,
	Summary: "Alejandro Serrano Saunders's game of six a side on an 8×11 pitch, where nothing is captured and goals decide.",
	Rules: []string{
		"Each side places its team in its own half: the king, who keeps goal, in the box, and the others outside it. Only a side's own king may ever stand in its box.",
		"The side that placed first lifts any piece but the king to the center, and kicks off.",
		"Then play goes round in threes: the attacker moves, the defender moves or tackles, and whoever holds the ball kicks. Any of these may be passed.",
		"Pieces move as in chess, to empty squares only. A piece carries the ball that it holds, and picks up a loose ball by ending its move on it.",
		"A kick goes any distance in one of the holder's directions, and stops at the first piece in its way. A ball that enters an empty square of a box from the field is a goal.",
		"A defender that could capture the holder in chess may tackle, and lands with the ball on an empty square next to the holder.",
		"After a goal the teams are placed again, and the side that conceded kicks off. At full time, more goals win.",
	},
	Size:  pitch,
	Start: "8/8/8/8/8/8/8/8/8/8/8[KQRBNPkqrbnp] w setup - 0-0",
	Pieces: [core.RoleLimit]core.PieceInfo{
		core.King:   {Name: "king", Kind: "king", Pattern: say.FootballKingMoves},
		core.Queen:  {Name: "queen", Kind: "queen", Pattern: say.FootballQueenMoves},
		core.Rook:   {Name: "rook", Kind: "rook", Pattern: say.FootballRookMoves},
		core.Bishop: {Name: "bishop", Kind: "bishop", Pattern: say.FootballBishopMoves},
		core.Knight: {Name: "knight", Kind: "knight", Pattern: say.FootballKnightMoves},
		core.Pawn:   {Name: "pawn", Kind: "pawn", Pattern: say.FootballPawnMoves},
	},
	Regions: []core.Region{
		{Name: "white box", Squares: box(core.White)},
		{Name: "black box", Squares: box(core.Black)},
		{Name: "center", Squares: centerSquares},
	},
	HasHands:     true,
	HasBall:      true,
	HasPasses:    true,
	NewPositions: newPositions,
}

func newPositions(count int) []core.Position {
	fillGaits()
	return core.Slab(Position{})(count)
}
