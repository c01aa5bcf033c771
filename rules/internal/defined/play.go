package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// change is the flags of what a move, or a rule's effect, has done.
type change uint8

const (
	materialChange change = 1 << iota // a piece came, went or became another
	forwardChange                     // a piece that cannot go back has moved
	lastingChange                     // no earlier position can recur, even in a game that recycles its pieces
)

// Play implements core.Position.
func (p *Position) Play(a core.Action, next core.Position) core.Effect {
	n := next.(*Position)
	done := p.movePieces(a, n)
	if a == core.PassAction {
		return core.Effect{DrawClock: n.clock}
	}
	for _, effect := range p.variant.effects {
		done |= effect(p, a, n)
	}
	return core.Effect{
		Reversible:      (done == 0 || p.variant.recycles && done&lastingChange == 0) && (p.rights == n.rights || p.variant.regainsRights),
		ChangesMaterial: done&materialChange != 0,
		DrawClock:       n.clock,
	}
}

// movePieces plays a move but for the rules' effects, which is enough to tell who is in check after it.
func (p *Position) movePieces(a core.Action, next *Position) (done change) {
	us, from, to := p.turn&1, source(a), destination(a)
	p.meter.Spend(playWork)
	*next = *p
	next.turn, next.passed, next.passer = us.Other(), grid.Set{}, grid.NoSquare
	next.moveNumber = min(p.moveNumber+int32(us), core.MaxCounter)
	next.clock = min(p.clock+1, core.MaxCounter)

	switch a.Kind() {
	case core.Normal, core.EnPassant:
		if victim := p.victim(a); victim != grid.NoSquare {
			next.lift(victim)
			next.rights[us.Other()].leave(victim)
			next.clock, done = 0, materialChange
		}
		next.lift(from)
		next.rights[us].leave(from)
		if a.Promotion() != core.NoRole {
			next.promote(a, us)
			return materialChange
		}
		if p.arrive(from, to, next); p.pieceOn(from).forwardOnly {
			done |= forwardChange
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
		next.clock, done = 0, materialChange
	}
	if a.Places() {
		done |= next.enter(a, us)
	}
	return done
}

// enter brings in the piece from hand that a move places, if it is one.
func (p *Position) enter(a core.Action, c core.Color) change {
	role, _ := a.Placed()
	if role == core.NoRole {
		return 0
	}
	p.put(placedOn(a), role.Of(c))
	p.hands[c][role]--
	return materialChange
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
	case a.Kind() == core.Normal && p.at(to) != core.NoPiece && a.From() != a.To():
		return to
	}
	return grid.NoSquare
}

// Captured implements core.Position.
func (p *Position) Captured(a core.Action) core.Piece { return p.at(p.victim(a)) }
