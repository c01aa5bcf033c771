package rules

// PushAll is [Game.Push] for one move after another, and faster. It stops at the first
// that is refused, spends nothing on why, and returns how many it played.
func (g *Game) PushAll(moves []string) int {
	played := g.pushEveryday(moves)
	for played < len(moves) {
		a, ok := g.find(moves[played])
		if !ok {
			break
		}
		g.advance(a)
		played += 1 + g.pushEveryday(moves[played+1:])
	}
	return played
}

// pushEveryday plays moves by the engine's short cut, until that declines one or the line needs more room.
// Inside PushAll, the compiler's profile would no longer get record inlined.
//
//go:noinline
func (g *Game) pushEveryday(moves []string) int {
	if g.playSAN == nil || g.event.Over() {
		return 0
	}
	// As in step, one moment stays spare.
	before, room := g.now(), g.line[g.plies+1:len(g.line)-1]
	moves = moves[:min(len(moves), len(room))]
	for i, text := range moves {
		if before.mayBeDrawn && g.halted() {
			return i
		}
		after := &room[i]
		a, effect, ok := g.playSAN(text, before.Position, after.Position)
		if !ok {
			return i
		}
		g.record(before, after, a, effect)
		before = after
	}
	return len(moves)
}
