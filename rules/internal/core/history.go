package core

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
