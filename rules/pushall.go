package rules

import "github.com/arbiter/arbiter/rules/internal/core"

// PushAll is [Game.Push] for one move after another, and faster. It stops at the first
// that is refused, spends nothing on why, and returns how many it played.
func (g *Game) PushAll(moves []string) int {
	var playSAN core.SANPlayer
	if reader, ok := g.now().Position.(core.SANReader); ok && !g.event.Over() {
		playSAN = reader.SANPlayer()
	}
	for i, text := range moves {
		if before, after := g.step(); playSAN != nil && !before.mayBeDrawn {
			if a, effect, ok := playSAN(text, before.Position, after.Position); ok {
				g.record(before, after, a, effect)
				continue
			}
		}
		a, ok := g.find(text)
		if !ok {
			return i
		}
		g.advance(a)
	}
	return len(moves)
}
