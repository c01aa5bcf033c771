package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// attackers returns the pieces of a side that could capture on a square, if these squares were occupied.
func (p *Position) attackers(target grid.Square, by core.Color, occupied grid.Set) grid.Set {
	var found grid.Set
	square := grid.Of(target)
	for from := range p.side(by).All {
		if pc := p.pieceOn(from); pc.from[from].threats.Meets(square) && pc.attacks(from, occupied).Meets(square) {
			found = found.With(from)
		}
	}
	return found
}

// facing returns the kings of a side that a king on a square may not face, but would.
func (p *Position) facing(king grid.Square, by core.Color, occupied grid.Set) grid.Set {
	if p.variant.gaze == nil {
		return grid.Set{}
	}
	return p.variant.gaze.reached(king, occupied).And(p.kings).And(p.side(by))
}

// threats returns the enemies that attack the piece on a square.
func (p *Position) threats(s grid.Square) grid.Set {
	by, occupied := p.at(s).Color().Other(), p.occupied()
	if p.kings.Has(s) {
		return p.attackers(s, by, occupied).Or(p.facing(s, by, occupied))
	}
	return p.attackers(s, by, occupied)
}

// threatened returns those of some pieces that are attacked.
func (p *Position) threatened(pieces grid.Set) grid.Set {
	for s := range pieces.All {
		if !p.threats(s).Any() {
			pieces = pieces.Without(s)
		}
	}
	return pieces
}

// threatsTo returns the enemies that attack any of some pieces.
func (p *Position) threatsTo(pieces grid.Set) grid.Set {
	var all grid.Set
	for s := range pieces.All {
		all = all.Or(p.threats(s))
	}
	return all
}

// kingChecked reports whether a king of the side to move is attacked. That alone is a check that counts, or that can be forbidden.
func (p *Position) kingChecked() bool { return p.threatened(p.kings.And(p.side(p.turn))).Any() }

// Checkers implements core.Position.
func (p *Position) Checkers() []core.Square { return p.threatsTo(p.checked()).Squares() }

// checked returns the pieces of the side to move that are in check.
func (p *Position) checked() grid.Set { return p.inCheck(p.turn, p.pseudoRoyals(p.turn)) }

// inCheck returns the pieces of a side that are in check, if these are its pseudo-royal ones.
func (p *Position) inCheck(c core.Color, pseudoRoyals grid.Set) grid.Set {
	checked := p.threatened(p.kings.And(p.side(c)).Or(pseudoRoyals))
	if rule := &p.variant.def.Extinction; rule.PseudoRoyal && rule.DupleCheck && !checked.Any() {
		if vital := p.find(c, rule.Kinds); p.threatened(vital) == vital {
			return vital
		}
	}
	return checked
}

// pseudoRoyals returns the pieces that a side must guard as kings, because it can spare no more of their kind.
func (p *Position) pseudoRoyals(c core.Color) grid.Set {
	var royals grid.Set
	if rule := &p.variant.def.Extinction; rule.PseudoRoyal {
		for kind := range rule.Kinds.All {
			if pieces := p.find(c, kind.Set()); pieces.Count() <= rule.Count+1 {
				royals = royals.Or(pieces)
			}
		}
	}
	return royals
}

// exposedBy returns the mover's pieces that are in check in next, the position after a move.
func (p *Position) exposedBy(a core.Action, next *Position) grid.Set {
	return next.inCheck(p.turn, p.pseudoRoyalsAfter(a))
}

// pseudoRoyalsAfter returns where the pieces stand that a move must leave safe. They are those that were
// pseudo-royal before it, with one of a vital kind that it drops; only a pawn's promotion is counted anew.
func (p *Position) pseudoRoyalsAfter(a core.Action) grid.Set {
	v, to := p.variant, destination(a)
	rule := &v.def.Extinction
	if !rule.PseudoRoyal {
		return grid.Set{}
	}
	before := p.pseudoRoyals(p.turn)
	royals := before.Without(source(a))
	if second := a.Second(); isCastle(a) && before.Has(source(second)) {
		royals = royals.Without(source(second)).With(destination(second))
	}
	if before.Has(source(a)) {
		royals = royals.With(to)
	}
	switch promotion := a.Promotion(); {
	case a.Kind() == core.Drop && rule.Kinds.Has(v.pieces[a.Role()].kind):
		return royals.With(to)
	case promotion == core.NoRole || promotion.IsPromoted() || !rule.Kinds.Has(v.pieces[promotion].kind):
		return royals
	}
	if fellows := p.find(p.turn, v.pieces[a.Promotion()].kind.Set()); fellows.Count() > rule.Count {
		return royals.Minus(fellows)
	}
	return royals.With(to)
}
