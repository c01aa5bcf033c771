package rules

// PushAll is [Game.Push] for one move after another, and faster. It stops at the first
// that is refused, spends nothing on why, and returns how many it played.
func (g *Game) PushAll(moves []string) int {
	for i, text := range moves {
		if g.playSAN != nil {
			if (g.now().mayBeDrawn || g.event.Over()) && g.halted() {
				return i
			}
			before, after := g.step()
			if a, effect, ok := g.playSAN(text, before.Position, after.Position); ok {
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
