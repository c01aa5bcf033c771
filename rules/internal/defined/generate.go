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
	if placer := p.variant.placer; placer != nil {
		moves := placer.expand(p, p.generate(buf[:0]))
		p.meter.List(len(moves))
		return moves
	}
	return p.generate(buf[:0])
}

// generate returns the bare moves that are legal unless the game has ended. buf is empty.
func (p *Position) generate(buf []core.Action) []core.Action {
	v := p.variant
	moves, open := p.boardMoves(buf, grid.Everywhere(), grid.Everywhere())
	for _, addition := range v.additions {
		moves = p.sift(addition.appendTo(p, moves, scope{grid.Everywhere(), grid.Everywhere(), open}), len(moves))
	}
	for _, amendment := range v.amendments {
		moves = amendment.amend(p, moves)
	}
	p.meter.List(len(moves))
	return moves
}

// boardMoves returns the pieces' moves from some squares to some others, which no rule has yet added to or amended. buf is empty.
// It also returns those of the others on which a dropped piece would leave a single king safe.
func (p *Position) boardMoves(buf []core.Action, sources, wanted grid.Set) (moves []core.Action, open grid.Set) {
	var g guard
	var room [6]line
	lines := p.watch(&g, room[:0])

	moves = buf
	own, enemies := p.side(p.turn), p.side(p.turn.Other())
	occupied, allowed, special := p.occupied(), g.allowed.And(wanted), g.shields.With(g.king)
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
	if p.meter != nil {
		p.chargeMoves(own.And(sources), len(moves))
	}
	return p.sift(moves, 0), allowed.Minus(occupied)
}

// sift takes out, from an index on, the moves that leave a single king safe and are illegal all the same.
func (p *Position) sift(moves []core.Action, first int) []core.Action {
	if !p.variant.sifts {
		return moves
	}
	return p.dropIllegal(moves, first)
}

func (p *Position) dropIllegal(moves []core.Action, first int) []core.Action {
	kept := moves[first:]
	if p.variant.triesMoves {
		kept = slices.DeleteFunc(kept, p.exposes)
	}
	for _, f := range p.variant.filters {
		if f.around == nil || len(kept) < 2 {
			kept = slices.DeleteFunc(kept, func(a core.Action) bool { return f.forbids(p, a) })
		} else if around := f.around(p); around.Any() {
			kept = slices.DeleteFunc(kept, func(a core.Action) bool {
				return (around.Has(destination(a)) || around.Has(source(a))) && f.forbids(p, a)
			})
		}
	}
	return moves[:first+len(kept)]
}

// needsMore reports whether boardMoves is not enough to tell which moves of a piece are legal.
func (v *variant) needsMore() bool {
	return v.amendments != nil || slices.ContainsFunc(v.additions, func(a addition) bool { return a.form == core.FormMove })
}

// movesFor returns legal bare moves, among them all that an intent could mean.
func (p *Position) movesFor(in *core.Intent, buf []core.Action) []core.Action {
	if p.ended() {
		return buf[:0]
	}
	if in.Form != core.FormDrop || p.variant.amendments != nil || !in.Within(p.variant.Size) {
		return p.generate(buf[:0])
	}
	return p.candidates(buf[:0], in.Form, grid.Set{}, grid.Of(grid.FromCore(in.To)))
}

// candidates returns the pieces' moves from some squares to some others, and those of one form that rules add.
// No rule has amended them. buf is empty.
func (p *Position) candidates(buf []core.Action, form core.Form, sources, wanted grid.Set) []core.Action {
	moves, open := p.boardMoves(buf, sources, wanted)
	for _, addition := range p.variant.additions {
		if addition.form == form {
			moves = p.sift(addition.appendTo(p, moves, scope{sources, wanted, open}), len(moves))
		}
	}
	return moves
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

// failsTrial reports whether a move that the guard does not judge is illegal.
func (p *Position) failsTrial(a core.Action) bool { return p.exposes(a) || p.isForbidden(a) }

// exposes plays a move to see whether it leaves its side in check.
func (p *Position) exposes(a core.Action) bool {
	var next Position
	p.movePieces(a, &next)
	return p.exposedBy(a, &next).Any()
}

func (p *Position) isForbidden(a core.Action) bool {
	return slices.ContainsFunc(p.variant.filters, func(f filter) bool { return f.forbids(p, a) })
}

func (p *Position) isCapture(a core.Action) bool { return p.victim(a) != grid.NoSquare }
