package core

// A Claim is a draw or a win that a player may ask for, by the position alone.
type Claim struct {
	Termination string
	// Lacks says what keeps the claim from holding, and refuses nothing if it holds. A win is for the side to move.
	// The sentence of a draw follows those of the game's other draws as a note, so it has no arguments.
	Lacks func(Position) Refusal
}

// Claims are those of a game's own rules, in the order in which they are granted.
type Claims struct{ Draws, Wins []Claim }

// Win returns the win that the side to move may claim, if there is one.
func (c *Claims) Win(p Position) Ending {
	for _, claim := range c.Wins {
		if !claim.Lacks(p).Refused() {
			return Win(p.Turn(), claim.Termination)
		}
	}
	return Ending{}
}
