package rules

import "cmp"

// Allows reports whether a record that stops here may give an outcome: the game has
// ended so, or it goes on and [Game.CannotWin] does not rule the winner out.
// It costs less than [Game.Status].
func (g *Game) Allows(outcome Outcome) bool {
	// A dead position needs no proof of its own, as neither side can win there.
	switch ending := cmp.Or(g.decision(), g.automaticEnding()); {
	case ending.Over():
		return outcomes[ending.Outcome] == outcome
	case outcome == WhiteWins:
		return !g.CannotWin(White)
	case outcome == BlackWins:
		return !g.CannotWin(Black)
	}
	return true
}
