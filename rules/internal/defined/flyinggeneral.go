package defined

import (
	"sync"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// flyingGeneral keeps the kings from facing each other.
func flyingGeneral() rule {
	return whenSet("flyingGeneral", true, func(v *variant) {
		v.doubt(func(w *review) { w.needs("a king", v.kinds.Has(definition.King), "flyingGeneral") })
		v.gaze = straightGaze()
		v.tell(aboutDuties, func(l *lesson) {
			king := v.kindWords(definition.King.Set())
			l.sayIf(king != "", "No %s may face the other along a file or rank with nothing between them.", king)
		})
	})
}

// straightGaze serves every board, for it only ever meets kings.
var straightGaze = sync.OnceValue(func() *gait {
	board := grid.Board(core.Size{Files: grid.Files, Ranks: grid.Ranks})
	return newGait(way{betza.Term{Manner: betza.Ride, Steps: core.Straights, Range: betza.Unlimited, Captures: true}, board, board}, core.White)
})
