package winnable

import (
	"sync"

	"github.com/arbiter/arbiter/rules/internal/blockade"
	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// The bounds of the quick proof: how long a forced line may be, and how many there may be.
const forcedPlies, forcedLines = 9, 64

// Refuted reports whether the quick proof shows that the side cannot win. buf is scratch space.
func (q Question) Refuted(buf []core.Action) bool {
	if q.Variant.UnderLaws {
		return refutedUnderLaws(q.Position.(*chess.Position), q.Winner)
	}
	return q.Position.CannotWin(q.Winner) && !q.Position.Ending(buf).WonBy(q.Winner)
}

// Dead reports whether the quick proof shows that neither side can win a position of orthodox chess.
func Dead(position core.Position) bool {
	p := position.(*chess.Position)
	return refutedUnderLaws(p, p.Turn()) && refutedUnderLaws(p, p.Turn().Other())
}

func refutedUnderLaws(p *chess.Position, winner core.Color) bool {
	if !looksForced(p) && !looksLocked(p, winner) && !p.CannotWin(winner) {
		return false
	}
	pr := provers.Get().(*quickProver)
	defer provers.Put(pr)
	pr.winner = winner
	return pr.refutes(p, 0, forcedLines)
}

// quickProver follows forced lines: if the side cannot win after any legal move, it cannot win.
type quickProver struct {
	winner   core.Color
	blockade blockade.Prover
	line     [forcedPlies]chess.Position
	moves    [forcedPlies + 1][core.MaxMoves]core.Action
}

var provers = sync.Pool{New: func() any { return new(quickProver) }}

// refutes shares a number of lines among the moves, and gives up at the first that stays alive.
func (pr *quickProver) refutes(p *chess.Position, ply, lines int) bool {
	moves := p.Moves(pr.moves[ply][:0])
	switch {
	case len(moves) == 0:
		return !p.InCheck() || p.Turn() == pr.winner
	case p.CannotWin(pr.winner), looksLocked(p, pr.winner) && pr.blockade.CannotMate(p, pr.winner):
		return true
	case ply == forcedPlies, len(moves) > lines, !looksForced(p):
		return false
	}
	next := &pr.line[ply]
	next.Adopt(p)
	for _, a := range moves {
		if p.Play(a, next); !pr.refutes(next, ply+1, lines/len(moves)) {
			return false
		}
	}
	return true
}
