package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// attackers returns the pieces of a side that could capture on a square, if these squares were occupied.
func (p *Position) attackers(target grid.Square, by core.Color, occupied grid.Set) grid.Set {
	var found grid.Set
	square := grid.Of(target)
	if p.meter != nil {
		p.chargeLooks(p.side(by), square)
	}
	for from := range p.side(by).All {
		if pc := p.pieceOn(from); pc.from[from].threats.Meets(square) && pc.attacks(from, occupied).Meets(square) && !p.shuns(from, target, occupied) {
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

// givesCheck plays a move to see whether it attacks a king.
func (p *Position) givesCheck(a core.Action) bool {
	var next Position
	p.movePieces(a, &next)
	return next.kingChecked()
}

// wards is the pieces besides kings that a side must guard.
type wards struct {
	royal grid.Set // none of these may be attacked
	duple grid.Set // not all of these may be attacked at once
}

func (p *Position) wards(c core.Color) wards {
	if p.variant.warden == nil {
		return wards{}
	}
	return p.variant.warden.wards(p, c)
}

func (p *Position) wardsAfter(a core.Action) wards {
	if p.variant.warden == nil {
		return wards{}
	}
	return p.variant.warden.wardsAfter(p, a)
}

// Checkers implements core.Position.
func (p *Position) Checkers() []core.Square { return p.threatsTo(p.checked()).Squares() }

// checked returns the pieces of the side to move that are in check.
func (p *Position) checked() grid.Set { return p.inCheck(p.turn, p.wards(p.turn)) }

// exposedBy returns the mover's pieces that are in check in next, the position after a move.
func (p *Position) exposedBy(a core.Action, next *Position) grid.Set {
	return next.inCheck(p.turn, p.wardsAfter(a))
}

// inCheck returns those of a side's kings and wards that are in check.
func (p *Position) inCheck(c core.Color, w wards) grid.Set {
	checked := p.threatened(p.kings.And(p.side(c)).Or(w.royal))
	if !checked.Any() && p.threatened(w.duple) == w.duple {
		return w.duple
	}
	return checked
}
