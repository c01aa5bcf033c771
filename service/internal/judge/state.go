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
	if len(resumeMoves) > 0 {
		position = g.Position()
	}
	// Every reply has both, so they share an allocation.
	both := new(struct {
		state  arbiterv1.GameState
		resume arbiterv1.Resume
	})
	state, resume := &both.state, &both.resume
	resume.Variant, resume.Position, resume.Moves, resume.PlayOn = variant, resumePosition, resumeMoves, g.playOn
	state.Variant, state.Position, state.Turn, state.Resume = variant, position, colors[g.Turn()], resume
	state.Check, state.Checkers, state.Repetitions = status.Check, status.Checkers, int32(status.Repetitions)
	state.Outcome, state.Termination = outcomes[status.Outcome], terminations[status.Termination]
	for _, draw := range status.ClaimableDraws {
		state.ClaimableDraws = append(state.ClaimableDraws, terminations[draw])
	}
	for _, warning := range g.Warnings() {
		state.Warnings = append(state.Warnings, &arbiterv1.Warning{Code: warningCodes[warning.Code], Message: warning.Message})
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
