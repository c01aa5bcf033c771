package rules

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// Board is a position taken apart, for a program that does not parse one.
type Board struct {
	Pieces                   map[string]string // by square; * is a wall or the duck
	Hands                    map[string]int    // how many of each piece are held
	Promoted                 []string          // the squares of promoted pawns that a position marks with ~, as in crazyhouse
	WhiteChecks, BlackChecks int               // the checks given, in a game that counts them
}

// Change is a square whose piece a move changed.
type Change struct {
	Square string
	Piece  string // empty for a square that was cleared
}

// Board returns the current position's pieces.
func (g *Game) Board() Board {
	details := g.now().Details()
	board := Board{
		Pieces:      make(map[string]string, 32),
		Hands:       make(map[string]int),
		Promoted:    core.SquareNames(details.Promoted),
		WhiteChecks: int(details.ChecksGiven[core.White]),
		BlackChecks: int(details.ChecksGiven[core.Black]),
	}
	for square := range g.variant.def.Squares {
		if piece := g.now().PieceAt(square); piece != core.NoPiece {
			board.Pieces[square.String()] = piece.String()
		}
	}
	for _, square := range details.Walls {
		board.Pieces[square.String()] = core.Wall.String()
	}
	for color, hand := range details.Hands {
		for role, count := range hand {
			if count > 0 {
				board.Hands[core.Role(role).Of(core.Color(color)).String()] = int(count)
			}
		}
	}
	return board
}

// Changes returns what the last move did to the board, sorted by square. With it
// a program can animate castling, en passant or an explosion, knowing no rules.
func (g *Game) Changes() []Change {
	if g.plies == 0 {
		return nil
	}
	now := g.now().Position
	g.squares = g.line[g.plies-1].Changed(g.squares[:0], now)
	changes := make([]Change, len(g.squares))
	for i, square := range g.squares {
		changes[i] = Change{square.String(), now.PieceAt(square).String()}
		if g.variant.def.HasDuck && slices.Contains(now.Details().Walls, square) {
			changes[i].Piece = core.Wall.String()
		}
	}
	slices.SortFunc(changes, func(a, b Change) int { return strings.Compare(a.Square, b.Square) })
	return changes
}
