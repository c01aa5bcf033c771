package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Ending implements core.Position.
func (p *Position) Ending(buf []core.Action) core.Ending {
	def := p.variant.def
	if ending := p.earlyEnding(); ending.Over() || p.hasMove(buf) {
		return ending
	}
	switch lead := p.side(p.turn).Count() - p.side(p.turn.Other()).Count(); {
	case p.checked().Any():
		return def.Checkmate.For(p.turn, core.Checkmate)
	case !def.StalematePieceCount || lead < 0:
		return def.Stalemate.For(p.turn, core.Stalemate)
	case lead > 0:
		return def.Stalemate.For(p.turn.Other(), core.Stalemate)
	}
	return core.Drawn(core.Stalemate)
}

func (p *Position) ended() bool { return p.variant.endsEarly && p.earlyEnding().Over() }

// earlyEnding returns an ending that comes whether or not there is a move.
func (p *Position) earlyEnding() core.Ending {
	if ending := p.extinction(); ending.Over() {
		return ending
	}
	if ending := p.flagEnding(); ending.Over() {
		return ending
	}
	if !p.variant.def.CheckCounting {
		return core.Ending{}
	}
	return core.WinFor(p.checks[core.White] == 0, p.checks[core.Black] == 0, core.CheckCount)
}

// hasExtinction reports whether losing pieces ends the game. Pseudo-royal ones are mated instead.
func (v *variant) hasExtinction() bool {
	rule := &v.def.Extinction
	return rule.Result != definition.NoResult && !rule.PseudoRoyal && v.vitalKinds().Any()
}

// vitalKinds returns the kinds of the extinction rule, but for those that the game no longer has.
func (v *variant) vitalKinds() definition.Kinds {
	return v.def.Extinction.Kinds.And(v.kinds.With(definition.AnyKind))
}

func (p *Position) extinction() core.Ending {
	rule := &p.variant.def.Extinction
	if !p.variant.hasExtinction() {
		return core.Ending{}
	}
	for _, c := range [...]core.Color{p.turn.Other(), p.turn} {
		needed := rule.OpponentCount
		if rule.Claim && c == p.turn {
			// The side may yet even the score with its move.
			needed++
		}
		for kind := range p.variant.vitalKinds().All {
			if p.owned(c, kind) <= rule.Count && p.owned(c.Other(), kind) >= needed {
				return rule.Result.For(c, core.Extinction)
			}
		}
	}
	return core.Ending{}
}

// owned returns how many pieces of a kind a side has on the board and in hand.
func (p *Position) owned(c core.Color, kind definition.Kind) int {
	if kind == definition.AnyKind {
		return p.side(c).Count() + p.hands[c].Size()
	}
	return p.count(c, kind) + int(p.hands[c][p.variant.role(kind)])
}

// CannotWin implements core.Position. It knows only of a bare king in a game that nothing but checkmate wins.
func (p *Position) CannotWin(c core.Color) bool {
	v, them := p.variant, c.Other()
	if p.side(c).Minus(p.kings).Any() || p.side(c).Count() > 1 || p.hands[c].Size() > 0 || !v.onlyMateWins() || !v.kingsAttackEachOther() {
		return false
	}
	// Where captured pieces are dropped, a king can win itself an army.
	return !v.def.Drops.Allowed || !v.def.Drops.CapturesToHand || !p.side(them).Minus(p.kings).Any() && p.hands[them].Size() == 0
}

// onlyMateWins reports whether a side wins only by mating a king.
func (v *variant) onlyMateWins() bool {
	def := v.def
	return def.Checkmate == definition.Loss && def.Stalemate == definition.Draw && !v.endsEarly && !def.Extinction.PseudoRoyal &&
		(def.Draws.Folds == 0 || def.Draws.FoldResult == definition.Draw && !def.Draws.PerpetualCheckIllegal)
}

// kingsAttackEachOther reports whether a king that attacks another is always attacked by it, and so can never give check.
// That fails if one is confined, or if the way there and the way back are hindered on different squares.
func (v *variant) kingsAttackEachOther() bool {
	king := &v.def.Pieces[definition.King]
	return king.Region == [2]grid.Set{} && !slices.ContainsFunc(king.Moves, func(t betza.Term) bool {
		return t.Manner == betza.Lame || t.Manner == betza.Grasshop
	})
}

// historyRules returns what a definition says of repetition and of moves without progress.
func historyRules(rule *definition.Draws) core.HistoryRules {
	history := core.HistoryRules{MoveLimit: rule.MoveRule, Repetitions: rule.Folds, PerpetualCheckLoses: rule.PerpetualCheckIllegal}
	for _, toMove := range colors {
		judged := toMove
		if rule.FoldAbsolute {
			judged = core.White
		}
		history.RepetitionResult[toMove] = rule.FoldResult.For(judged, core.Repetition).Outcome
	}
	return history
}
