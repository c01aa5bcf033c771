package rules

import "github.com/arbiter/arbiter/rules/internal/core"

// PushAll is [Game.Push] for one move after another, and faster. It stops at the first
// that is refused, spends nothing on why, and returns how many it played.
func (g *Game) PushAll(moves []string) int {
	reader, quick := g.now().Position.(core.SANReader)
	quick = quick && reader.ReadsEverydaySAN() && !g.event.Over()
	for i, text := range moves {
		a, ok := core.Action(0), false
		if now := g.now(); quick && !now.mayBeDrawn {
			a, ok = now.Position.(core.SANReader).ResolveSAN(text)
		}
		if !ok {
			if a, ok = g.find(text); !ok {
				return i
			}
		}
		g.advance(a)
	}
	return len(moves)
}
