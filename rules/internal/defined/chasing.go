package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// countedChecks is how many checks by a side count toward the move limit, where chasing is judged.
const countedChecks = 10

// chasing is xiangqi's rule of repetition. Its key stands with those of draws, since it sets one of them too.
type chasing struct{}

func (*chasing) Keys() []definition.Key { return nil }

func (*chasing) install(v *variant) {
	draws := v.def.Draws
	if !draws.Chasing {
		return
	}
	v.History.CountedChecks = countedChecks
	v.History.Chasing = &core.Offence{Termination: core.PerpetualChase, Victims: chased}
	v.tell(aboutDraws, func(l *lesson) {
		l.sayIf(draws.Folds > 0, "A side that repeats a position by chasing one piece with every move loses, unless both sides do. "+
			"A move chases a piece if it newly threatens to win it.")
		l.sayIf(draws.MoveRule > 0, "Only %d checks by a side count toward the limit of moves: each further one, and its answer, is left out.", countedChecks)
	})
}

// chased returns the pieces on which a move gives its side a threat that it did not have.
// A piece that moves and only keeps up its threat makes no new one.
func chased(before core.Position, a core.Action, after core.Position) []core.Square {
	old := before.(*Position).threatsToWin()
	for i := range old {
		if old[i].hunter == source(a) {
			old[i].hunter = destination(a)
		}
	}
	var again Position
	after.(*Position).movePieces(core.PassAction, &again)
	var prey grid.Set
	for _, t := range again.threatsToWin() {
		if !slices.Contains(old, t) {
			prey = prey.With(t.prey)
		}
	}
	return prey.Squares()
}

// A threat is one piece's capture of another.
type threat struct{ hunter, prey grid.Square }

// threatsToWin returns those of the side to move.
func (p *Position) threatsToWin() (threats []threat) {
	for _, capture := range p.capturesOf(p.side(p.turn.Other()).Minus(p.kings)) {
		if p.isThreat(capture) {
			threats = append(threats, threat{source(capture), destination(capture)})
		}
	}
	return threats
}

// capturesOf returns the legal moves that take any of some pieces where they stand.
func (p *Position) capturesOf(pieces grid.Set) []core.Action {
	moves, _ := p.boardMoves(nil, grid.Everywhere(), pieces)
	return slices.DeleteFunc(moves, func(a core.Action) bool { return !pieces.Has(p.victim(a)) })
}

// isThreat reports whether a legal capture is more than an offer to exchange.
func (p *Position) isThreat(capture core.Action) bool {
	from, to := source(capture), destination(capture)
	hunter, hunted := p.pieceOn(from).kind, p.pieceOn(to).kind
	switch {
	case hunter == definition.King, hunter == definition.Soldier:
		return false
	case hunted == definition.Soldier && p.variant.rankOf(p.turn.Other(), to.Rank()) < p.variant.def.SoldierPromotionRank:
		return false
	case hunter == hunted && p.couldBeTakenFirst(from, to):
		return false
	}
	var next Position
	p.movePieces(capture, &next)
	return worth(hunted) > worth(hunter) || len(next.capturesOf(grid.Of(to))) == 0
}

// couldBeTakenFirst reports whether an enemy could legally capture a piece, were it the enemy's turn.
func (p *Position) couldBeTakenFirst(piece, enemy grid.Square) bool {
	var theirs Position
	p.movePieces(core.PassAction, &theirs)
	return theirs.canMove(grid.Of(enemy), grid.Of(piece))
}

// worth ranks a chariot over a horse or cannon, and those over the rest.
func worth(kind definition.Kind) int {
	switch kind.Predefined() {
	case "rook":
		return 2
	case "horse", "cannon":
		return 1
	}
	return 0
}
