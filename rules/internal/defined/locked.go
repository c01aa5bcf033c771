package defined

import (
	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// lock narrows the men's fates by those that stand in their way for good, as locked pawns do.
//
// It first assumes that no man will ever move or be captured, then grants every move and capture that the assumptions
// so far would allow, until nothing more can be granted. What is left holds by induction: while each man is within
// its reach and the fixed ones stand, any legal move keeps it so.
type lock struct {
	*Position
	men     []lineage
	fixed   grid.Set    // the men that never move and are never captured
	prey    [2]grid.Set // where a side's men, but for its king, could be captured
	strikes [2]grid.Set // where a side could capture
}

// maxLockedMen is what a setter can count.
const maxLockedMen = 64

// Locked implements core.Lockable.
func (p *Position) Locked(winner core.Color) bool {
	v := p.variant
	if !p.looksLocked(winner) || p.hasHope(winner) {
		return false
	}
	l, holds := p.lock()
	if !holds {
		return false
	}
	men := v.unchanging(l.men)
	for _, t := range v.traps[winner] {
		if v.arrange(men, t, l.fixed, lockEffort, p.meter) != impossible {
			return false
		}
	}
	return true
}

// lock works out how far the men could ever go, and reports whether that can be told.
func (p *Position) lock() (l lock, holds bool) {
	if v := p.variant; !p.followsTables() || p.enPassantSquares().Any() || p.hands != [2]core.Hand{} || v.changesSides ||
		v.terms.pawnsApart || p.occupied().Count() > maxLockedMen {
		return l, false
	}
	l = lock{Position: p, fixed: p.occupied(), men: p.standing()}
	for changed := true; changed; {
		if changed = l.loosen(); l.promotes() {
			return l, false
		}
	}
	return l, true
}

// standing returns the men of the board, each with no reach but its square.
func (p *Position) standing() (men []lineage) {
	for s := range p.occupied().All {
		men = append(men, lineage{p.at(s), grid.Of(s)})
	}
	return men
}

// unchanging returns the fates of men that stay what they are.
func (v *variant) unchanging(men []lineage) []*fate {
	fates := make([]*fate, len(men))
	for i, man := range men {
		fates[i] = &fate{lineage: man, forms: []form{v.formOf(man)}}
	}
	return fates
}

// looksLocked reports whether a side has men that cannot go back, and none of them can go on. It only decides whether a proof is tried.
func (p *Position) looksLocked(c core.Color) (locked bool) {
	occupied := p.occupied()
	for s := range p.side(c).All {
		if pc := p.pieceOn(s); pc.forwardOnly {
			if locked = !pc.targets(s, occupied, p.side(c.Other())).Any(); !locked {
				break
			}
		}
	}
	return locked
}

// loosen grants what the fixed men allow, and reports whether anything was new.
func (l *lock) loosen() bool {
	fixed, prey, strikes := l.fixed, l.prey, l.strikes
	// Nothing comes between a fixed man and the squares that it attacks by a leap.
	var guarded [2]grid.Set
	for s := range fixed.All {
		c := l.at(s).Color()
		guarded[c] = guarded[c].Or(l.pieceOn(s).from[s].captures)
	}
	grew := false
	for i := range l.men {
		man := &l.men[i]
		grew = l.spread(man, guarded[man.piece.Color().Other()]) || grew
	}
	for _, c := range colors {
		l.fixed = l.fixed.Minus(l.side(c).Minus(l.kings).And(l.strikes[c.Other()]))
	}
	return grew || fixed != l.fixed || prey != l.prey || strikes != l.strikes
}

// spread takes a man as far as it could go, and reports whether that is further than before.
func (l *lock) spread(man *lineage, guarded grid.Set) bool {
	c, pc, before := man.piece.Color(), l.variant.pieces[man.piece], man.reach
	isKing, fixed := pc.kind == definition.King, l.fixed
	for done := (grid.Set{}); done != man.reach; {
		from := man.reach.Minus(done).First()
		moves, captures := pc.among(from, fixed)
		if isKing {
			moves, captures = moves.Minus(guarded), captures.Minus(guarded)
		} else {
			l.prey[c] = l.prey[c].With(from)
		}
		if pc.starts.Has(from) {
			// It may be captured en passant, on a square where it never stands.
			for to := range moves.Or(captures).All {
				l.prey[c] = l.prey[c].Or(l.variant.passage(man.piece, from, to).Minus(fixed))
			}
		}
		captures = captures.And(l.prey[c.Other()])
		l.strikes[c] = l.strikes[c].Or(captures)
		man.reach, done = man.reach.Or(moves.Or(captures).Minus(fixed)), done.With(from)
	}
	if man.reach.Rest().Any() && !before.Rest().Any() {
		l.fixed = l.fixed.Minus(before)
	}
	return man.reach != before
}

// among returns where the piece might move and capture, if some squares are occupied and any others may be.
func (pc *piece) among(from grid.Square, fixed grid.Set) (moves, captures grid.Set) {
	moves, captures = pc.from[from].leaps, pc.from[from].captures
	for _, g := range pc.gaits {
		// More men only hinder a rider or a lame piece, but a hopper needs them.
		reached := g.reach[from]
		if g.manner == betza.Ride || g.manner == betza.Lame {
			reached = g.reached(from, fixed)
		}
		if g.moves {
			moves = moves.Or(reached)
		}
		if g.captures {
			captures = captures.Or(reached)
		}
	}
	return moves, captures
}

// promotes reports whether a man that is not fixed could touch its zone. No proof is then worth finishing.
func (l *lock) promotes() bool {
	v := l.variant
	for _, man := range l.men {
		c := man.piece.Color()
		if man.reach.Rest().Any() && man.reach.Meets(v.def.Promotion.Region[c]) && v.promotes(v.pieces[man.piece].kind, c) {
			return true
		}
	}
	return false
}
