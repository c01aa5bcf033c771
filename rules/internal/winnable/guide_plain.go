package winnable

import "github.com/arbiter/arbiter/rules/internal/core"

// plainGuide does not know how a game is won, so it tries the usual ways side by side:
// closing in on the king, taking the enemy's pieces and moves, and giving away one's own.
type plainGuide struct {
	game   *core.Variant
	winner core.Color
	seen   tally
	buf    []core.Action

	// The position entered, which is read once for all its moves.
	parent  core.Position
	king    core.Square // the loser's, if there is one
	pieces  [2]int
	hunters []core.Square // the winner's pieces
	advance int           // how far the winner's pawns are from the last rank, in all
	freedom freedom
}

// freedom counts the loser's moves.
type freedom struct{ moves, flights int }

func (g *plainGuide) enter(p core.Position) {
	g.parent, g.king, g.pieces, g.hunters, g.advance = p, core.NoSquare, [2]int{}, g.hunters[:0], 0
	for square := range g.game.Squares {
		piece := p.PieceAt(square)
		if piece == core.NoPiece {
			continue
		}
		g.pieces[piece.Color()]++
		switch {
		case piece.Color() == g.winner && piece.Role() == core.Pawn:
			g.advance += g.ranksToGo(square)
		case piece.Color() == g.winner:
			g.hunters = append(g.hunters, square)
		case piece.Role() == core.King:
			g.king = square
		}
	}
	if p.Turn() != g.winner {
		g.freedom = g.freedomIn(p)
	}
}

func (g *plainGuide) rate(next core.Position, a core.Action) priorities {
	pieces, free, advance := g.pieces, g.freedom, g.advance
	if captured := g.parent.Captured(a); captured != core.NoPiece {
		pieces[captured.Color()]--
	}
	if next.Turn() != g.winner {
		free = g.freedomIn(next)
	}
	own, enemies := pieces[g.winner], pieces[g.winner.Other()]
	if g.parent.Turn() == g.winner && a.Role() == core.Pawn && a.Kind() != core.Drop {
		advance += g.ranksToGo(a.To()) - g.ranksToGo(a.From())
	}
	const evenMaterial = 200 // keeps a lead in pieces from going below zero
	hunt := evenMaterial + 3*(enemies-own) + 4*free.flights + 2*g.closeness(a) + advance/2
	strip := 6*enemies + free.moves
	shed := 3 * own
	return priorities{
		hunt + 4*g.seen.meet(uint64(hunt), a, next.Turn()),
		strip + 4*g.seen.meet(uint64(strip)<<16, a, next.Turn()),
		shed + 8*g.seen.meet(uint64(shed)<<32, a, next.Turn()),
	}
}

func (g *plainGuide) freedomIn(p core.Position) (free freedom) {
	for _, a := range movesToTry(g.game, p, g.buf) {
		if free.moves++; a.Role() == core.King {
			free.flights++
		}
	}
	return free
}

// closeness returns the distances from the loser's king of the three nearest hunters, after a move.
func (g *plainGuide) closeness(a core.Action) int {
	if g.king == core.NoSquare {
		return 0
	}
	king, winnerMoves := g.king, g.parent.Turn() == g.winner
	if a.From() == king {
		king = a.To()
	}
	first, second, third := core.MaxFiles, core.MaxFiles, core.MaxFiles
	count := func(square core.Square) {
		d := distance(square, king)
		first, second, third = min(first, d), min(second, max(first, d)), min(third, max(second, d))
	}
	for _, square := range g.hunters {
		if square != a.From() && square != a.To() {
			count(square)
		}
	}
	if winnerMoves && (a.Role() != core.Pawn || a.Promotion() != core.NoRole) {
		count(a.To())
	}
	return first + second + third
}

func (g *plainGuide) ranksToGo(square core.Square) int {
	if g.winner == core.White {
		return g.game.Ranks - 1 - square.Rank()
	}
	return square.Rank()
}
