package rules

import "cmp"

// Allows reports whether a record that stops here may give an outcome: the game has ended so, or it
// goes on and either [Game.CannotWin] does not rule the winner out or a resignation would lose all the same.
//
// Deprecated: It serves package audit, which checks a record's result. Use that, or [Game.Status] and [Game.CannotWin].
func (g *Game) Allows(outcome Outcome) bool {
	mayBeat := func(winner Color) bool {
		if g.referee.history.HasOffences() {
			return !g.now().Dead(true)
		}
		return !g.CannotWin(winner)
	}
	// A dead position needs no proof of its own, as neither side can win there.
	switch ending := cmp.Or(g.decision(), g.endingByChase(), g.automaticEnding()); {
	case ending.Over():
		return outcomes[ending.Outcome] == outcome
	case outcome == WhiteWins:
		return mayBeat(White)
	case outcome == BlackWins:
		return mayBeat(Black)
	}
	return true
}
