package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
)

// noShuttling has a side lose that keeps moving one piece back and forth.
func noShuttling() rule {
	return whenSet("moveRepetitionIllegal", true, func(v *variant) {
		v.doubt(func(w *review) { w.needs("nFoldRule", v.def.Draws.Folds > 0, "moveRepetitionIllegal") })
		// Fairy-Stockfish looks for it only where it looks for repetitions.
		if v.def.Draws.Folds == 0 {
			return
		}
		v.History.Foul = &core.Foul{Plies: shuttlePlies, Judge: judgeShuttling}
		v.tell(aboutDuties, func(l *lesson) {
			king := v.kindWords(definition.King.Set())
			l.say("A player loses who brings a piece to a square with no capture, and then moves it to another and back twice running, " +
				"even with a pass before the last move.")
			l.sayIf(king != "", "That does not hold if the player was in check meanwhile, or for a piece that can never stand where the enemy's %s can.", king)
		})
	})
}

// shuttlePlies holds the five moves of one side that bring a piece to a square three times.
const shuttlePlies = 9

// judgeShuttling returns a loss for the side whose last move has brought a piece to one square for the third time running.
func judgeShuttling(run core.Run) core.Ending {
	before, later := moveOf(run, 0)
	loss := core.Win(before.turn.Other(), core.Repetition)
	if !isPlain(later) || !before.mayMeetKing(later) || before.kingChecked() {
		return core.Ending{}
	}
	for back, left := 2, 4; back < run.Plies(); back += 2 {
		before, earlier := moveOf(run, back)
		retraced := isPlain(earlier) && earlier.From() == later.To() && earlier.To() == later.From()
		arrived := earlier.To() == later.From() && !before.isCapture(earlier)
		switch {
		case back == 2 && earlier.Kind() == core.Pass && !before.kingChecked():
		case left == 1 && arrived && !before.kingChecked():
			return loss
		case left > 1 && retraced && !before.kingChecked():
			later, left = earlier, left-1
		default:
			return core.Ending{}
		}
	}
	return core.Ending{}
}

// moveOf returns the move so many before the last of a run, and the position in which it was played.
func moveOf(run core.Run, back int) (*Position, core.Action) {
	a, _ := run.Back(back)
	_, before := run.Back(back + 1)
	return before.(*Position), a
}

func isPlain(a core.Action) bool { return a.Kind() == core.Normal && a.Promotion() == core.NoRole }

// mayMeetKing reports whether a move's piece may stand anywhere that the enemy's king may. Those of janggi's palace may not.
func (p *Position) mayMeetKing(a core.Action) bool {
	v := p.variant
	return !v.kinds.Has(definition.King) || p.pieceOn(source(a)).region.Meets(v.piece(definition.King, p.turn.Other()).region)
}
