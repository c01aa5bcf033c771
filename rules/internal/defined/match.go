package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Matches implements core.Position.
func (p *Position) Matches(in *core.Intent, buf []core.Action) []core.Action {
	if p.variant.placer != nil {
		return p.placingMatches(in, buf)
	}
	return p.bareMatches(in, buf)
}

func (p *Position) bareMatches(in *core.Intent, buf []core.Action) []core.Action {
	return p.variant.KeepFitting(p, in, p.movesFor(in, buf))
}

// MeansCastle implements core.Castler.
func (p *Position) MeansCastle(in *core.Intent, castle core.Action) bool {
	w, castles := p.castlingWing(in)
	return castles && w == wingOfCastle(castle)
}

// Resolve implements core.Position. It generates only the moves that the intent could mean.
func (p *Position) Resolve(in *core.Intent) (core.Action, bool) {
	if in.Form != core.FormMove || in.Places || p.variant.HasDuck || p.variant.needsMore() || !in.Within(p.variant.Size) {
		return 0, false
	}
	var room [32]core.Action
	moves, _ := p.boardMoves(room[:0], p.sourcesOf(p.variant.FirstLeg(in)), grid.Of(grid.FromCore(in.To)))
	if found := p.variant.KeepFitting(p, in, moves); len(found) == 1 && !isCastle(found[0]) && !p.ended() {
		return found[0], true
	}
	return 0, false
}

// sourcesOf returns the pieces of the side to move that a leg could mean.
func (p *Position) sourcesOf(leg core.Leg) grid.Set {
	sources, mover := p.side(p.turn), leg.Mover()
	if leg.File != core.Any {
		sources = sources.And(grid.File(int(leg.File)))
	}
	if leg.Rank != core.Any {
		sources = sources.And(grid.Rank(int(leg.Rank)))
	}
	for s := range sources.All {
		if mover != core.NoRole && p.pieceOn(s).role != mover && p.at(s).Role() != mover {
			sources = sources.Without(s)
		}
	}
	return sources
}
