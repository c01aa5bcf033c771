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

// HistoryRules says how a game ends by going on too long or by repeating itself. In the zero value it never does.
//
// A limit ends the game as soon as it is reached, unless it is that of [FIDEHistory].
// Then it only allows a claim, and the game is drawn at 75 moves or five occurrences.
type HistoryRules struct {
	// MoveLimit is how many moves each side may make with the draw clock running, or 0 for any number.
	MoveLimit int
	// Repetitions is how often a position may occur, or 0 for any number of times.
	Repetitions int
	// RepetitionResult is the outcome then, by the side to move in that position.
	RepetitionResult [2]Outcome
	// Offences override it, the gravest first. The first that either side has committed decides.
	Offences []*Offence
	// Chasing is a lesser offence, which is looked for only at the last position.
	// With it, a graver one by both sides is a draw that needs no claim.
	Chasing *Offence
	// CountedChecks is how many checks by a side count toward MoveLimit, or 0 for all.
	CountedChecks int
	// Foul is a further way to lose by repeating, or nil.
	Foul *Foul
	// Tiebreak, if set, gives the outcome of every draw by MoveLimit or Repetitions, claimed or not.
	Tiebreak func(Position) Outcome
}

// HasOffences reports whether a side can lose by the way in which it repeats, whatever its opponent has left.
func (h *HistoryRules) HasOffences() bool {
	return h.Repetitions > 0 && (h.Offences != nil || h.Chasing != nil) || h.Foul != nil
}

// RepetitionWins reports whether merely going on can win a game, with no offence by the loser.
func (h *HistoryRules) RepetitionWins() bool {
	decisive := func(o Outcome) bool { return o == WhiteWins || o == BlackWins }
	return h.Tiebreak != nil || h.Repetitions > 0 && (decisive(h.RepetitionResult[White]) || decisive(h.RepetitionResult[Black]))
}

// A Foul ends a game by its latest moves, where an Offence waits for a position to return.
type Foul struct {
	// Plies is the shortest run that can hold one.
	Plies int
	// Judge returns the ending, if the last move of a run brings one. It is asked after every move, so it looks back only a few.
	Judge func(Run) Ending
}

// A Run is the moves since the last one that can never be undone.
type Run interface {
	Plies() int
	// Back returns the move so many before the last, and the position after it.
	// At Plies it returns the position from which the run began, and no move of the run.
	Back(plies int) (Action, Position)
}

// An Offence loses for a side that wrongs one and the same piece with every move of a repetition, unless both sides do.
type Offence struct {
	Termination string
	// Victims returns the squares of the pieces that a move wrongs, or NoSquare if it wrongs the side as a whole.
	// It is asked only at a repetition.
	Victims func(before Position, a Action, after Position) []Square
}

// Checking is the offence of perpetual check.
var Checking = &Offence{PerpetualCheck, func(_ Position, _ Action, after Position) []Square {
	if len(after.Checkers()) == 0 {
		return nil
	}
	return []Square{NoSquare}
}}

// FIDEHistory holds the limits of the Laws of Chess.
var FIDEHistory = HistoryRules{MoveLimit: 50, Repetitions: 3, RepetitionResult: [2]Outcome{Draw, Draw}}

// ClaimsFiftyMoves reports whether the move limit is FIDE's.
func (h *HistoryRules) ClaimsFiftyMoves() bool { return h.MoveLimit == FIDEHistory.MoveLimit }

// ClaimsThreefold reports whether the rule of repetition is FIDE's.
func (h *HistoryRules) ClaimsThreefold() bool {
	return h.Repetitions == FIDEHistory.Repetitions && h.RepetitionResult == FIDEHistory.RepetitionResult
}
