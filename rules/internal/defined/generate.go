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
	moves := p.movesBetween(buf, grid.Everywhere(), grid.Everywhere())
	if p.variant.def.MustCapture && slices.ContainsFunc(moves, p.isCapture) {
		return slices.DeleteFunc(moves, func(a core.Action) bool { return !p.isCapture(a) })
	}
	return moves
}

// hand stands for the hand among the sources of moves. It is on no board.
const hand grid.Square = grid.Limit - 1

// movesBetween returns the moves from some squares to some others that break no rule but the duty to capture. buf is empty.
func (p *Position) movesBetween(buf []core.Action, sources, wanted grid.Set) []core.Action {
	var g guard
	var room [6]line
	lines := p.watch(&g, room[:0])

	v, moves := p.variant, buf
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
	if v.def.Drops.Allowed && sources.Has(hand) {
		moves = p.appendDrops(moves, allowed.Minus(occupied))
	}
	if p.passed.Meets(wanted) {
		moves = p.appendEnPassant(moves, sources, wanted)
	}
	if sources.Has(p.rights[p.turn&1].king) {
		moves = p.appendCastles(moves, wanted)
	}
	if v.triesMoves {
		moves = slices.DeleteFunc(moves, p.failsTrial)
	}
	return moves
}

// failsTrial plays a move to see whether it leaves its side in check, or gives a check that is forbidden.
func (p *Position) failsTrial(a core.Action) bool {
	var next Position
	p.movePieces(a, &next)
	return p.exposedBy(a, &next).Any() || !p.variant.def.Checking && next.kingChecked()
}

func (p *Position) isCapture(a core.Action) bool { return p.victim(a) != grid.NoSquare }
