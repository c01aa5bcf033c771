package rules

import (
	"context"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/fair"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// quickReplies is how many replies are listed before the work counts as a long search: about a millisecond's worth.
const quickReplies = 100_000

// Premoves returns, in UCI and sorted, the moves of the side that is waiting which would be legal after at least one
// legal move of the side to act. If from is not empty, it keeps those that start on that square.
// The error says that from is no square of this board, or is the context's.
func (g *Game) Premoves(ctx context.Context, from string) ([]string, error) {
	source := core.NoSquare
	if from != "" {
		var err error
		if source, err = g.parseSquare(from); err != nil {
			return nil, err
		}
	}
	replies, err := g.replies(ctx)
	if err != nil {
		return nil, err
	}
	var moves []string
	for a := range replies {
		if startsOn(a, source) {
			g.text = notation.AppendUCI(g.text[:0], a, g.variant.def)
			moves = append(moves, string(g.text))
		}
	}
	// One text can be a plain move after one move, and a capture en passant after another.
	slices.Sort(moves)
	return slices.Compact(moves), nil
}

// replies returns every answer that the waiting side has to any legal move.
func (g *Game) replies(ctx context.Context) (map[core.Action]struct{}, error) {
	if g.closed() {
		return nil, nil
	}
	replies, waiting := make(map[core.Action]struct{}, usualMoves), g.now().Turn().Other()
	listed := 0
	for _, a := range slices.Clone(g.now().Moves(g.moves)) {
		if g.advance(a); g.now().Turn() == waiting && !g.closed() {
			for _, reply := range g.now().Moves(g.moves) {
				replies[reply] = struct{}{}
				listed++
			}
		}
		if g.Undo(); listed > quickReplies {
			if err := fair.Yield(ctx); err != nil {
				return nil, err
			}
		}
	}
	return replies, nil
}
