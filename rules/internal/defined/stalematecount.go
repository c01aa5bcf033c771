package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
)

// stalemateCount gives a stalemate's result to the side with fewer pieces.
func stalemateCount() rule {
	return whenSet("stalematePieceCount", true, func(v *variant) {
		v.doubt(func(w *review) {
			w.needs("a stalemateValue of win or loss", v.def.Stalemate != definition.Draw, "stalematePieceCount")
		})
		v.endWhenStuck((*Position).stalemateByCount, func(*Position, core.Color) bool { return v.def.Stalemate != definition.Draw })
		v.tell(aboutStalemate, func(l *lesson) {
			l.say("When a side has no move and is not in check, the side with fewer pieces %s. Equal numbers draw.", verbs[v.def.Stalemate])
		})
	})
}

func (p *Position) stalemateByCount() core.Ending {
	switch lead := p.side(p.turn).Count() - p.side(p.turn.Other()).Count(); {
	case lead < 0 || p.checked().Any():
		return p.mateOrStalemate()
	case lead > 0:
		return p.variant.def.Stalemate.For(p.turn.Other(), core.Stalemate)
	}
	return core.Drawn(core.Stalemate)
}
