package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
)

// demotion lets a piece that was turned over be turned back, on the terms on which it was promoted.
func demotion() rule {
	return whenSet("pieceDemotion", true, func(v *variant) {
		v.terms.demotes, v.recycles, v.TurnsOver = true, true, true
		v.afterMove(func(p *Position, a core.Action, next *Position) change {
			// What can be turned back is no progress.
			if a.Promotion() != core.NoRole && !choosesPiece(a) && !p.isCapture(a) && !p.makesProgress(source(a), destination(a)) {
				next.clock = min(p.clock+1, core.MaxCounter)
			}
			return 0
		})
		v.mayWin(hasMoreThanKings)
		v.tell(aboutPromotion, func(l *lesson) { l.say("A promoted piece is turned back on the same terms.") })
	})
}

// hasMoreThanKings is the hope of a rule under which a piece may become more than its own table shows.
func hasMoreThanKings(p *Position, c core.Color) bool { return !p.hasOnlyKings(c) }
