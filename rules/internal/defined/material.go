package defined

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// A game is won by a rule's ending, by repetition, or because a side has no move. Each rule has a hope for its own
// ending. For the last, fate.go finds all that each man could become, and setup.go whether those can be set up so.

// CannotWin implements core.Position: every way to win that the game has is ruled out.
func (p *Position) CannotWin(c core.Color) bool { return !p.isHopeful(c) && !p.mayTrap(c) }

// Dead implements core.Position.
func (p *Position) Dead(last bool) bool {
	return (last || p.isPlainlyDrawn()) &&
		!p.isHopeful(core.White) && !p.isHopeful(core.Black) && !p.mayTrap(core.White) && !p.mayTrap(core.Black)
}

// isPlainlyDrawn reports whether two bare kings are left in a game that only a mate wins.
// Stored games go on past every other draw by material.
func (p *Position) isPlainlyDrawn() bool {
	v := p.variant
	return p.occupied() == p.kings && p.neverChecks(core.White) && p.neverChecks(core.Black) &&
		v.endings == nil && v.warden == nil && v.def.Checkmate == definition.Loss && v.def.Stalemate == definition.Draw &&
		(v.def.Draws.Folds == 0 || !v.def.Draws.PerpetualCheckIllegal)
}

// isHopeful reports whether a side may win for a reason that is quick to see, as it nearly always may.
func (p *Position) isHopeful(c core.Color) bool { return p.hasHope(c) || p.hasMightyMan(c) }

func (p *Position) hasHope(c core.Color) bool {
	return slices.ContainsFunc(p.variant.hopes, func(h hope) bool { return h(p, c) })
}

// mayWinByRepetition leaves out the opponent's offences, which are no more a side's own doing than a forfeit is.
func (p *Position) mayWinByRepetition(core.Color) bool { return p.variant.History.RepetitionWins() }

// trapsFor returns the checkmates and stalemates by which a side wins.
func (v *variant) trapsFor(winner core.Color) (traps []trap) {
	for _, victim := range colors {
		result := definition.Loss
		if victim == winner {
			result = definition.Win
		}
		// A king that may pass is never stalemated.
		passes := settingsOf[*passing](v).allows(victim) && v.start.kings.Meets(v.start.side(victim)) && !v.kingsVary
		if byStalemate := v.def.Stalemate == result && !passes; byStalemate || v.def.Checkmate == result {
			traps = append(traps, trap{victim: victim, checked: !byStalemate})
		}
	}
	return traps
}

// mayTrap reports whether a side might win by a checkmate or a stalemate.
func (p *Position) mayTrap(winner core.Color) bool {
	return slices.ContainsFunc(p.variant.traps[winner], p.maySetUp)
}

// maySetUp reports whether a trap might ever come about.
func (p *Position) maySetUp(t trap) bool {
	if t.checked && p.neverChecks(t.victim.Other()) {
		return false
	}
	q := question{trap: t}
	for man := range p.fates {
		if !q.army.enlist(man) {
			return true
		}
	}
	return p.variant.decide(&q, p.meter)
}

// hasMightyMan reports whether a side has a man that wins with only the kings on the board.
// It is a guess that spares the proof, and so can lose one but never make one.
func (p *Position) hasMightyMan(c core.Color) bool {
	for rest := p.side(c).Minus(p.kings); rest.Any(); rest = rest.Rest() {
		if s := rest.First(); p.variant.fateOf(p.at(s), s).mighty {
			return true
		}
	}
	return false
}

// isMighty tries briefly to win with a man and the kings of the start.
func (v *variant) isMighty(man *fate) bool {
	// A pawn has a fate for each square, and what it becomes has but few.
	for _, f := range slices.Backward(man.forms[1:]) {
		if last := !v.changesSides && f.kind != definition.Pawn && !v.promotes(f.kind, f.piece.Color()); last && v.fateOf(f.piece, f.reach.First()).mighty {
			return true
		}
	}
	var men army
	men.enlist(man)
	for _, c := range colors {
		var king *fate
		switch homes := v.start.find(c, v.royals); {
		case homes.Any():
			king = v.fateOf(v.start.at(homes.First()), homes.First())
		case v.start.owned(c, definition.King) > 0:
			king = v.fateOf(v.role(definition.King).Of(c), cmp.Or(v.piece(definition.King, c).region, v.board).First())
		default:
			continue
		}
		if !men.enlist(king) {
			return true
		}
	}
	return slices.ContainsFunc(v.traps[man.piece.Color()], func(t trap) bool {
		return v.arrange(men.all(), t, grid.Set{}, glanceEffort, nil) == possible
	})
}

// neverChecks reports whether a side has a bare king that cannot give check: there is no ward to attack, and no piece to win and bring back.
func (p *Position) neverChecks(c core.Color) bool {
	v := p.variant
	mayPrey := v.warden != nil || v.changesSides && (v.recycles || v.placer != nil)
	return p.hasOnlyKings(c) && !p.side(c).Rest().Any() && (!mayPrey || p.hasOnlyKings(c.Other())) && v.kingsAttackEachOther()
}

// hasOnlyKings reports whether a side has an empty hand, and no other piece on the board.
func (p *Position) hasOnlyKings(c core.Color) bool {
	return !p.side(c).Minus(p.kings).Any() && p.hands[c] == core.Hand{}
}

// kingsAttackEachOther reports whether a king that attacks another is always attacked by it, and so can never give check.
// That fails if one is confined, or if the way there and the way back are hindered on different squares.
func (v *variant) kingsAttackEachOther() bool {
	lopsided := func(w way) bool {
		return w.Manner == betza.Lame || w.Manner == betza.Grasshop || w.Captures && w.starts.And(w.ends) != v.board
	}
	return v.def.Pieces[definition.King].Region == [2]grid.Set{} && !slices.ContainsFunc(colors[:], func(c core.Color) bool {
		return v.kinds.Has(definition.King) && slices.ContainsFunc(v.piece(definition.King, c).ways, lopsided)
	})
}

// mayBring reports whether a side might ever have so many men of some kinds on some squares.
func (p *Position) mayBring(c core.Color, count int, kinds definition.Kinds, squares grid.Set) bool {
	fits := func(f form) bool { return f.piece.Color() == c && kinds.Covers(f.kind) && f.reach.Meets(squares) }
	for man := range p.fates {
		if slices.ContainsFunc(man.forms, fits) {
			count--
		}
		if count <= 0 || man == boundless {
			return true
		}
	}
	return count <= 0
}

// mayOwn reports whether a side has so many men of some kinds, or might ever.
func (p *Position) mayOwn(c core.Color, count int, kinds definition.Kinds) bool {
	return count == 0 || p.find(c, kinds).Count() >= count || p.mayBring(c, count, kinds, p.variant.board)
}
