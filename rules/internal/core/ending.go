package core

// Outcome says who won.
type Outcome uint8

// The outcomes.
const (
	Ongoing Outcome = iota
	WhiteWins
	BlackWins
	Draw
)

// The terminations that a position can find by itself.
const (
	Checkmate    = "checkmate"
	Stalemate    = "stalemate"
	ThreeChecks  = "three_checks"
	KingInCenter = "king_in_center"
	RaceFinished = "race_finished"
	KingExploded = "king_exploded"
	NoPieces     = "no_pieces"
	Extinction   = "extinction"
	GoalReached  = "goal_reached"
	CheckCount   = "check_count"
	Bikjang      = "bikjang"
	DoublePass   = "double_pass"
)

// The terminations that a game finds, from its history or from what could follow.
const (
	InsufficientMaterial = "insufficient_material"
	DeadPosition         = "dead_position"
	SeventyFiveMoves     = "seventy_five_moves"
	FivefoldRepetition   = "fivefold_repetition"
	MoveLimit            = "move_limit"
	Repetition           = "repetition"
	PerpetualCheck       = "perpetual_check"
	PerpetualChase       = "perpetual_chase"
)

// The terminations that the players bring about.
const (
	ThreefoldRepetition = "threefold_repetition"
	FiftyMoves          = "fifty_moves"
	Counting            = "counting"
	Impasse             = "impasse"
	Resignation         = "resignation"
	Timeout             = "timeout"
	Agreement           = "agreement"
	FullTime            = "full_time"
)

// Ending is how a game ended. The zero value is a game that goes on.
type Ending struct {
	Outcome     Outcome
	Termination string
}

// Win returns the ending in which a side wins.
func Win(winner Color, termination string) Ending {
	return Ending{WhiteWins + Outcome(winner), termination}
}

// Drawn returns the ending in which neither side wins.
func Drawn(termination string) Ending { return Ending{Draw, termination} }

// WinFor returns the ending of a game that is won by reaching a goal: a draw if both sides have.
func WinFor(white, black bool, termination string) Ending {
	switch {
	case white && black:
		return Drawn(termination)
	case white:
		return Win(White, termination)
	case black:
		return Win(Black, termination)
	}
	return Ending{}
}

// Over reports whether the game has ended.
func (e Ending) Over() bool { return e.Outcome != Ongoing }

// Decisive reports whether the game has a winner.
func (e Ending) Decisive() bool { return e.Outcome == WhiteWins || e.Outcome == BlackWins }

// Winner returns the side that has won a decisive game.
func (e Ending) Winner() Color { return Color(e.Outcome - WhiteWins) }

// WonBy reports whether a side has won.
func (e Ending) WonBy(c Color) bool { return e.Outcome == WhiteWins+Outcome(c) }
