package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Moves implements core.Position.
func (p *Position) Moves(buf []core.Action) []core.Action {
	if p.ended() {
		return buf[:0]
	}
	return p.generate(buf[:0])
}

// generate returns the moves that are legal unless the game has ended. buf is empty.
func (p *Position) generate(buf []core.Action) []core.Action {
	moves := p.appendDrops(p.boardMoves(buf, grid.Everywhere(), grid.Everywhere()))
	if p.variant.def.MustCapture && slices.ContainsFunc(moves, p.isCapture) {
		return slices.DeleteFunc(moves, func(a core.Action) bool { return !p.isCapture(a) })
	}
	return moves
}

// boardMoves returns the moves from some squares to some others that break no rule but the duty to capture. buf is empty.
// It also returns those of the others on which a dropped piece would leave a single king safe.
func (p *Position) boardMoves(buf []core.Action, sources, wanted grid.Set) (moves []core.Action, open grid.Set) {
	var g guard
	var room [6]line
	lines := p.watch(&g, room[:0])

	moves = buf
	own, enemies := p.side(p.turn), p.side(p.turn.Other())
	occupied, allowed, special := own.Or(enemies), g.allowed.And(wanted), g.shields.With(g.king)
	for rest := own.And(sources); rest.Any(); rest = rest.Rest() {
		from := rest.First()
		pc := p.pieceOn(from)
		targets := pc.targets(from, occupied, enemies)
		switch {
		case !special.Has(from):
			targets = targets.And(allowed)
		case from == g.king:
			targets = targets.And(wanted).Minus(g.attacked)
		default:
			targets = targets.And(wanted).And(parries(lines, occupied.Without(from)))
		}
		if !pc.plain {
			moves, targets = p.appendPromotions(moves, from, targets)
		}
		moves = targets.AppendToward(moves, core.Leaving(p.at(from).Role(), from.Core()))
	}
	if p.passed.Meets(wanted) {
		moves = p.appendEnPassant(moves, sources, wanted)
	}
	if sources.Has(p.rights[p.turn&1].king) {
		moves = p.appendCastles(moves, wanted)
	}
	if p.variant.triesMoves {
		moves = slices.DeleteFunc(moves, p.failsTrial)
	}
	return moves, allowed.Minus(occupied)
}

// needsAllMoves reports whether a move can be known to be legal only from the whole list.
func (v *variant) needsAllMoves() bool { return v.def.MustCapture }

// candidates returns the moves of one form from some squares to some others. They are legal unless needsAllMoves. buf is empty.
func (p *Position) candidates(buf []core.Action, form core.Form, sources, wanted grid.Set) []core.Action {
	moves, open := p.boardMoves(buf, sources, wanted)
	if form == core.FormDrop {
		return p.appendDrops(moves, open)
	}
	return moves
}

// explainAdded judges an intent, and reports true, if it is an attempt at a sort of move that a rule adds.
func (p *Position) explainAdded(in *core.Intent) (core.Refusal, bool) {
	if in.Form != core.FormDrop || !p.variant.def.Drops.Allowed {
		return core.Refusal{}, false
	}
	return p.explainDrop(in), true
}

// hasMove reports whether generate finds a move. It asks one piece at a time, and the first nearly always settles it.
func (p *Position) hasMove(buf []core.Action) bool {
	for from := range p.side(p.turn).All {
		if p.canMove(grid.Of(from), grid.Everywhere()) {
			return true
		}
	}
	return len(p.generate(buf[:0])) > 0
}

// canMove reports whether there is a move of boardMoves.
func (p *Position) canMove(sources, wanted grid.Set) bool {
	var room [64]core.Action
	moves, _ := p.boardMoves(room[:0], sources, wanted)
	return len(moves) > 0
}

// failsTrial plays a move to see whether it leaves its side in check, or gives a check that is forbidden.
func (p *Position) failsTrial(a core.Action) bool {
	var next Position
	p.movePieces(a, &next)
	return p.exposedBy(a, &next).Any() || !p.variant.def.Checking && next.kingChecked()
}

func (p *Position) isCapture(a core.Action) bool { return p.victim(a) != grid.NoSquare }
