package say

// Games given by definition: gates and the duck.
var (
	NoGate        = sentence("no_gate", "No piece can enter on {square}. A gate opens only when a piece first moves, and leaves its square empty.")
	DuckMissing   = sentence("duck_missing", "The piece may move so, but the duck must move too. Add a comma and the duck's new square.")
	DuckStays     = sentence("duck_stays", "The piece may move so, but the duck may not stay on {square}.")
	DuckBlocked   = sentence("duck_blocked", "The piece may move so, but the duck needs an empty square, and {square} would not be one.")
	DuckElsewhere = sentence("duck_elsewhere", "The piece may move so, but the duck is not on {square}.")
	NotTheDuck    = sentence("not_the_duck", "The fault is in the piece's move, not the duck's.")
	SeveralMoves  = sentence("several_moves", "More than one move fits. Say which: {moves}.")
)
