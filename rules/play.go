package rules

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Push plays a move written in UCI, SAN or any of their common misspellings, or in a notation of the game's own.
// The error is a [*Rejection], and leaves the game as it was.
func (g *Game) Push(text string) error {
	a, ok := g.find(text)
	if !ok {
		return g.reject(g.adviseNotation(g.explain("", text), text))
	}
	g.advance(a)
	return nil
}

// find returns the move that Push would play, and spends nothing on why there is none.
func (g *Game) find(text string) (core.Action, bool) {
	// The chosen notation reads nearly every move, and asking it first spares that move the search.
	now, reader := g.now(), g.readers[0]
	err := reader.Read(text, &now.Moment, &g.intent)
	if err != nil {
		reader, err = g.readers.Read(text, &now.Moment, &g.intent)
	}
	if err != nil || (now.mayBeDrawn || g.event.Over()) && g.halted() {
		return 0, false
	}
	if a, ok := now.Resolve(&g.intent); ok {
		return a, true
	}
	return g.onlyMatch(reader, text)
}

// onlyMatch returns the one legal move that the intent fits, or failing any, that its second reading does.
func (g *Game) onlyMatch(reader notation.Notation, text string) (core.Action, bool) {
	matches := g.now().Matches(&g.intent, g.moves)
	if len(matches) == 0 && notation.Reread(reader, text, &g.intent) {
		matches = g.now().Matches(&g.intent, g.moves)
	}
	if len(matches) != 1 {
		return 0, false
	}
	return matches[0], true
}

// Play is [Game.Push] that also describes the move.
func (g *Game) Play(text string) (Move, error) { return g.PlayAs("", text) }

// PlayAs is [Game.Play] for a move sent by one side, which is refused if it is
// not that side's turn. The empty color stands for whoever is to act.
func (g *Game) PlayAs(color Color, text string) (Move, error) {
	if color != "" && color != g.Turn() {
		return Move{}, g.reject(g.adviseNotation(g.explain(color, text), text))
	}
	if err := g.Push(text); err != nil {
		return Move{}, err
	}
	move, _ := g.LastMove()
	return move, nil
}

// PushNull hands the turn to the other side, as a side line of analysis may.
// It is refused in check. In football it is a pass. The error is a [*Rejection].
func (g *Game) PushNull() error {
	if g.variant.def.HasPasses {
		return g.Push("--")
	}
	if ending := g.finalEnding(); ending.Over() {
		return g.reject(refuseGameOver(ending))
	}
	if checkers := g.now().Checkers(); len(checkers) > 0 {
		return g.reject(core.Refuse(core.KingInCheck, say.NullMoveInCheck).At(checkers...))
	}
	g.advance(core.PassAction)
	return nil
}
