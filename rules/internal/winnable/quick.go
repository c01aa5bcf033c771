package winnable

import (
	"sync"

	"github.com/arbiter/arbiter/rules/internal/blockade"
	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// The bounds of the quick proof: how long a forced line may be, and how many positions all of them may hold.
const forcedPlies, forcedPositions = 9, 200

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
	if lively(p) && !p.CannotWin(winner) {
		return false
	}
	pr := provers.Get().(*quickProver)
	defer provers.Put(pr)
	pr.winner, pr.positions = winner, 0
	return pr.refutes(p, 0)
}

// quickProver follows forced lines: if the side cannot win after any legal move, it cannot win.
type quickProver struct {
	winner    core.Color
	positions int
	blockade  blockade.Prover
	line      [forcedPlies]chess.Position
	moves     [forcedPlies + 1][core.MaxMoves]core.Action
}

var provers = sync.Pool{New: func() any { return new(quickProver) }}

// refutes gives up at the first line that stays alive, which is always sound.
func (pr *quickProver) refutes(p *chess.Position, ply int) bool {
	moves := p.Moves(pr.moves[ply][:0])
	switch {
	case len(moves) == 0:
		return !p.InCheck() || p.Turn() == pr.winner
	case p.CannotWin(pr.winner):
		return true
	case lively(p):
		return false
	case pr.blockade.CannotMate(p, pr.winner):
		return true
	}
	if pr.positions += len(moves); ply == forcedPlies || pr.positions > forcedPositions {
		return false
	}
	next := &pr.line[ply]
	next.Adopt(p)
	for _, a := range moves {
		if p.Play(a, next); !pr.refutes(next, ply+1) {
			return false
		}
	}
	return true
}

// lively is a glance that spares nearly every real position the proof. It only ever gives up, so it cannot make one wrong.
func lively(p *chess.Position) bool {
	pawns, empty := p.Role(core.Pawn), ^(p.Side(core.White) | p.Side(core.Black))
	for c := range core.Color(2) {
		if (pawns&p.Side(c)).Ahead(c)&empty == 0 {
			return false
		}
	}
	return p.Role(core.Knight)|p.Role(core.Rook)|p.Role(core.Queen) != 0 && !p.InCheck()
}
