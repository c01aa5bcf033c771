package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Play implements core.Position.
func (p *Position) Play(a core.Action, next core.Position) core.Effect {
	n := next.(*Position)
	p.movePieces(a, n)
	if a == core.PassAction {
		return core.Effect{DrawClock: n.clock}
	}
	if p.checks[p.turn&1] > 0 && n.kingChecked() {
		n.checks[p.turn&1]--
	}
	changesMaterial := p.side(n.turn) != n.side(n.turn) || a.Kind() == core.Drop || a.Promotion() != core.NoRole
	lasting := !p.variant.recycles && (changesMaterial || p.pieceOn(source(a)).forwardOnly)
	return core.Effect{
		Reversible:      !lasting && p.rights == n.rights && p.checks == n.checks,
		ChangesMaterial: changesMaterial,
		DrawClock:       n.clock,
	}
}

// movePieces plays a move, but for counting a check.
func (p *Position) movePieces(a core.Action, next *Position) {
	us, from, to := p.turn&1, source(a), destination(a)
	*next = *p
	next.turn, next.passed, next.passer = us.Other(), grid.Set{}, grid.NoSquare
	next.moveNumber = min(p.moveNumber+int32(us), core.MaxCounter)
	next.clock = min(p.clock+1, core.MaxCounter)

	switch a.Kind() {
	case core.Normal, core.EnPassant:
		if victim := p.victim(a); victim != grid.NoSquare {
			p.takeInHand(victim, next)
			next.lift(victim)
			next.rights[us.Other()].leave(victim)
			next.clock = 0
		}
		next.lift(from)
		next.rights[us].leave(from)
		if a.Promotion() != core.NoRole {
			next.promote(to, a.Promotion().Of(us))
		} else {
			p.arrive(from, to, next)
		}
	case core.Castle, core.CastleOntoRook:
		// Either piece may land where the other stood, or stay where it is.
		rook := a.Second()
		next.lift(from)
		next.lift(source(rook))
		p.carry(from, to, next)
		p.carry(source(rook), destination(rook), next)
		next.rights[us] = noRights
		if p.makesProgress(from, to) {
			next.clock = 0
		}
	case core.Drop:
		next.put(to, a.Role().Of(us))
		next.hands[us][a.Role().Demote()]--
		next.clock = 0
	}
}

// carry puts a piece down in next, with any mark that it has.
func (p *Position) carry(from, to grid.Square, next *Position) {
	next.put(to, p.at(from))
	if p.promoted.Has(from) {
		next.promoted = next.promoted.With(to)
	}
}

// makesProgress reports whether a piece's move resets the draw clock: its kind counts, and it could not step straight back.
func (p *Position) makesProgress(from, to grid.Square) bool {
	pc := p.pieceOn(from)
	return p.variant.def.Draws.MoveRuleKinds[p.turn&1].Has(pc.kind) && !pc.from[to].roams.Has(from)
}

// arrive ends a move that promotes nothing.
func (p *Position) arrive(from, to grid.Square, next *Position) {
	p.carry(from, to, next)
	if p.makesProgress(from, to) {
		next.clock = 0
	}
	if pc := p.pieceOn(from); pc.starts.Has(from) && !pc.from[from].roams.Has(to) {
		if next.passed = p.variant.passage(p.at(from), from, to).Minus(p.occupied()); next.passed.Any() {
			next.passer = to
		}
	}
}

// victim returns the square of the piece that a move captures, or NoSquare.
func (p *Position) victim(a core.Action) grid.Square {
	switch to := destination(a); {
	case a.Kind() == core.EnPassant:
		return p.passer
	case a.Kind() == core.Normal && p.at(to) != core.NoPiece:
		return to
	}
	return grid.NoSquare
}

// Captured implements core.Position.
func (p *Position) Captured(a core.Action) core.Piece { return p.at(p.victim(a)) }
