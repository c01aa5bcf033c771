package audit

import "github.com/arbiter/arbiter/rules"

// A Report is the verdict on one game.
type Report struct {
	// Number is the game's place in the input, from 1.
	Number int
	ID     string
	// Line is that of the game's first tag or move, in PGN.
	Line int64
	Tags map[string]string
	// Variant is the id of the rules that were applied; empty if they are unknown.
	Variant string

	// Plies counts the legal main-line moves. Position, Outcome and Termination
	// are what the board says after them, and empty if the game could not start.
	Plies       int
	Position    string
	Outcome     rules.Outcome
	Termination rules.Termination
	// Result is what the record says, in the standard spelling; empty for nothing.
	Result string

	// Problem is nil for a valid game.
	Problem *Problem
	// Fixes are for an [IllegalMove]: up to three, the best first.
	Fixes []Fix
	// Warnings leave a game valid. Each code appears once.
	Warnings []Warning

	StartPosition string
	// Moves is the legal main line, in UCI.
	Moves []string
	// Source is the game's PGN; of one that is too long, the beginning.
	Source string
	// SourceBefore and SourceAfter are the game's comments above its tags and after its result, as PGN.
	SourceBefore, SourceAfter string
}

func (r *Report) clean() bool { return r.Problem == nil && len(r.Warnings) == 0 }

// A Place is where something stands in a record. Each field counts from 1, and
// is 0 where it does not apply. Columns count characters.
type Place struct {
	Ply          int
	Line, Column int64
}

// A Problem makes a game invalid.
type Problem struct {
	Code    ProblemCode
	Message string
	Place
	// Move is the move at fault as the record has it, and MoveLabel its number, such as "31...".
	Move, MoveLabel string
	// Rejection comes with [IllegalMove].
	Rejection *rules.Rejection
	// Limit comes with [LimitExceeded], and is the name of a field of [Limits].
	Limit string
}

// A Fix replaces one move, the refused one or an earlier, so that more of the record is legal.
type Fix struct {
	Place
	// Written is the move as the record has it, and SAN what to put there.
	MoveLabel, Written, SAN string
	// Text is SAN as this record would write it: in its piece letters, and with the written move's "!" and "?".
	Text string
}

// A ProblemCode is a kind of [Problem].
type ProblemCode string

// The kinds of problem.
const (
	IllegalMove     ProblemCode = "illegal_move"
	InvalidPosition ProblemCode = "invalid_position"
	UnknownVariant  ProblemCode = "unknown_variant"
	Syntax          ProblemCode = "syntax"
	LimitExceeded   ProblemCode = "limit_exceeded"
)

// A Warning is something odd in a game that may still be valid.
type Warning struct {
	// Code is one of those below, or one that package rules gives a position.
	Code    rules.WarningCode
	Message string
	Place
	// Rejection comes with [IllegalVariation], and so does the Position in which the move was refused.
	Rejection *rules.Rejection
	Position  string
}

// The warnings about records.
const (
	// ResultMismatch is a result that the board or the Result tag contradicts.
	ResultMismatch rules.WarningCode = "result_mismatch"
	// PlayedAfterDraw is a move that follows an automatic draw.
	PlayedAfterDraw rules.WarningCode = "played_after_draw"
	// PlayedAfterEnd is a move that follows a win by the rules of repetition.
	PlayedAfterEnd rules.WarningCode = "played_after_end"
	// IllegalVariation is a rejected move in a side line.
	IllegalVariation rules.WarningCode = "illegal_variation"
	// VariantAssumed is a game read as another variant than it names, for its castling.
	VariantAssumed rules.WarningCode = "variant_assumed"
	// Unterminated is a game with no closing result.
	Unterminated rules.WarningCode = "unterminated"
	// TextSkipped is text that is no game, before this one or after the last.
	TextSkipped rules.WarningCode = "text_skipped"
	// WrongMark is a +, # or x that the board contradicts, or a move number out of step.
	WrongMark rules.WarningCode = "wrong_mark"
)

// A Summary counts games, whether or not they were reported.
type Summary struct {
	Games, Valid, Invalid int
	// WithWarnings counts valid and invalid games alike.
	WithWarnings int
}

// add counts a batch of games, of which those without a report are clean.
func (s *Summary) add(games int, reports []Report) {
	for i := range reports {
		if reports[i].Problem != nil {
			s.Invalid++
		}
		if len(reports[i].Warnings) > 0 {
			s.WithWarnings++
		}
	}
	s.Games += games
	s.Valid = s.Games - s.Invalid
}
