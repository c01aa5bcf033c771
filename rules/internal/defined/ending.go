package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
)

// Ending implements core.Position.
func (p *Position) Ending(buf []core.Action) core.Ending {
	if ending := p.earlyEnding(); ending.Over() || p.hasMove(buf) {
		return ending
	}
	return p.variant.whenStuck(p)
}

func (p *Position) ended() bool { return len(p.variant.endings) > 0 && p.earlyEnding().Over() }

// earlyEnding returns an ending that comes whether or not there is a move.
func (p *Position) earlyEnding() core.Ending {
	for _, find := range p.variant.endings {
		if ending := find(p); ending.Over() {
			return ending
		}
	}
	return core.Ending{}
}

// mateOrStalemate is the usual ending of a side that has no move.
func (p *Position) mateOrStalemate() core.Ending {
	if p.checked().Any() {
		return p.variant.def.Checkmate.For(p.turn, core.Checkmate)
	}
	return p.variant.def.Stalemate.For(p.turn, core.Stalemate)
}

// historyRules returns what a definition says of repetition and of moves without progress.
func historyRules(rule *definition.Draws) core.HistoryRules {
	history := core.HistoryRules{MoveLimit: rule.MoveRule, Repetitions: rule.Folds}
	if rule.PerpetualCheckIllegal {
		history.Offences = append(history.Offences, core.Checking)
	}
	for _, toMove := range colors {
		judged := toMove
		if rule.FoldAbsolute {
			judged = core.White
		}
		history.RepetitionResult[toMove] = rule.FoldResult.For(judged, core.Repetition).Outcome
	}
	return history
}
