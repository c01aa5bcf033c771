package judge

import (
	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
)

// state describes how the game stands. It shares no memory with the game, so it outlives release.
func (g *game) state(includeBoard bool) *arbiterv1.GameState {
	status, variant := g.Status(), g.Variant().ID()
	resumePosition, resumeMoves := g.Resume()
	position := resumePosition
	if len(resumeMoves) > 0 || g.Notation() != "" {
		position = g.Position()
	}
	state := &arbiterv1.GameState{
		Variant:     variant,
		Position:    position,
		Turn:        colors[g.Turn()],
		Check:       status.Check,
		Checkers:    status.Checkers,
		Outcome:     outcomes[status.Outcome],
		Termination: terminations[status.Termination],
		Repetitions: int32(status.Repetitions),
		Resume:      &arbiterv1.Resume{Variant: variant, Position: resumePosition, Moves: resumeMoves, PlayOn: g.playOn, Notation: g.Notation(), Definition: g.book.text},
	}
	if g.Notation() != "" {
		state.Sfen = g.SFEN()
	}
	for _, draw := range status.ClaimableDraws {
		state.ClaimableDraws = append(state.ClaimableDraws, terminations[draw])
	}
	for _, win := range status.ClaimableWins {
		state.ClaimableWins = append(state.ClaimableWins, terminations[win])
	}
	for _, warning := range g.Warnings() {
		state.Warnings = append(state.Warnings, &arbiterv1.Warning{Code: warningCodes[warning.Code], Message: warning.Message})
	}
	if count := status.Count; count.Limit > 0 {
		state.Counting = &arbiterv1.Counting{Limit: int32(count.Limit), Plies: int32(count.Plies)}
	}
	if status.Football != nil {
		state.Football = footballToProto(status.Football)
	}
	if includeBoard {
		state.Board = boardToProto(g.Board())
	}
	return state
}

func footballToProto(football *rules.Football) *arbiterv1.FootballState {
	return &arbiterv1.FootballState{
		Phase:      phases[football.Phase],
		Ball:       football.Ball,
		Attacker:   colors[football.Attacker],
		WhiteGoals: int32(football.WhiteGoals),
		BlackGoals: int32(football.BlackGoals),
	}
}

func boardToProto(board rules.Board) *arbiterv1.Board {
	hands := make(map[string]int32, len(board.Hands))
	for piece, count := range board.Hands {
		hands[piece] = int32(count)
	}
	return &arbiterv1.Board{
		Pieces:      board.Pieces,
		Hands:       hands,
		Promoted:    board.Promoted,
		WhiteChecks: int32(board.WhiteChecks),
		BlackChecks: int32(board.BlackChecks),
	}
}
