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
	if ending := p.earlyEnding(); ending.Over() || len(p.generate(buf[:0])) > 0 {
		return ending
	}
	switch lead := p.side(p.turn).Count() - p.side(p.turn.Other()).Count(); {
	case p.kingChecked(), !def.StalematePieceCount && p.checked().Any():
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
	return rule.Result != definition.NoResult && !rule.PseudoRoyal && v.vitalKinds() != 0
}

// vitalKinds returns the kinds of the extinction rule, but for those that the game no longer has.
func (v *variant) vitalKinds() definition.Kinds {
	return v.def.Extinction.Kinds & (v.kinds | definition.AnyKind.Set())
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

func (v *variant) hasFlag() bool {
	return v.board.Meets(v.def.Flag.Region[core.White].Or(v.def.Flag.Region[core.Black]))
}

// flagBearers returns a side's pieces that stand in its goal, if they are enough to win.
func (p *Position) flagBearers(c core.Color) grid.Set {
	rule := &p.variant.def.Flag
	if p.side(c).Meets(rule.Region[c]) {
		if arrived := p.find(c, rule.Kind[c].Set()).And(rule.Region[c]); arrived.Count() >= rule.Count {
			return arrived
		}
	}
	return grid.Set{}
}

// holdsGoal reports whether enough of a side's pieces stand in its goal unattacked.
func (p *Position) holdsGoal(c core.Color) bool {
	arrived := p.flagBearers(c)
	return arrived.Minus(p.threatened(arrived)).Count() >= max(p.variant.def.Flag.Count, 1)
}

func (p *Position) flagEnding() core.Ending {
	rule, mover, waiting := &p.variant.def.Flag, p.turn, p.turn.Other()
	arrived := p.flagBearers(waiting).Any()
	switch {
	case rule.Safe && !rule.Move:
		return core.WinFor(p.holdsGoal(core.White), p.holdsGoal(core.Black), core.GoalReached)
	case rule.Move && p.flagBearers(mover).Any():
		// The opponent has had its reply. Black's evens the score, since White moved first.
		if mover == core.White && arrived && !rule.Safe {
			return core.Drawn(core.GoalReached)
		}
		return core.Win(mover, core.GoalReached)
	case !arrived, rule.Move && p.mayAnswerFlag():
		return core.Ending{}
	}
	return core.Win(waiting, core.GoalReached)
}

// mayAnswerFlag reports whether the side to move gets its one reply to its opponent's arrival.
func (p *Position) mayAnswerFlag() bool {
	switch rule := &p.variant.def.Flag; {
	case rule.Safe:
		return !p.holdsGoal(p.turn.Other())
	case rule.Kind[p.turn] != definition.King:
		return true
	default:
		// A race of kings is over at once, unless Black's can arrive too.
		return p.turn == core.Black && !p.kingChecked() && p.canMove(p.kings, rule.Region[p.turn])
	}
}

// CannotWin implements core.Position. It knows only of a bare king in a game that nothing but checkmate wins.
func (p *Position) CannotWin(c core.Color) bool {
	v, them := p.variant, c.Other()
	if p.side(c).Minus(p.kings).Any() || p.side(c).Count() > 1 || p.hands[c].Size() > 0 || !v.onlyMateWins() {
		return false
	}
	// Where captured pieces are dropped, a king can win itself an army.
	return !v.def.Drops.Allowed || !v.def.Drops.CapturesToHand || !p.side(them).Minus(p.kings).Any() && p.hands[them].Size() == 0
}

// onlyMateWins reports whether a side wins only by mating a king, and a king cannot do that.
func (v *variant) onlyMateWins() bool {
	def, king := v.def, &v.def.Pieces[definition.King]
	// A king that attacks another is attacked by it, unless one of them is confined or can be hindered on the way.
	mutual := king.Region == [2]grid.Set{} && !slices.ContainsFunc(king.Moves, func(t betza.Term) bool {
		return t.Manner == betza.Lame || t.Manner == betza.Grasshop
	})
	return mutual && def.Checkmate == definition.Loss && def.Stalemate == definition.Draw && !v.endsEarly && !def.Extinction.PseudoRoyal &&
		(def.Draws.Folds == 0 || def.Draws.FoldResult == definition.Draw && !def.Draws.PerpetualCheckIllegal)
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
