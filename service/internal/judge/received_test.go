package judge

import (
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

func TestAPieceIsCarriedBetweenTwoBoards(t *testing.T) {
	var english Language
	j := New(Options{})
	capture, err := j.ApplyMove(t.Context(), &arbiterv1.ApplyMoveRequest{Variant: "bughouse", Moves: []string{"e4", "d5"}, Move: "exd5"}, english)
	if err != nil {
		t.Fatal(err)
	}
	moves, received := []string{"Nf3"}, []string{capture.GetMove().GetToPartner()}

	const arrived = "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R[p] b KQkq - 1 1"
	drop, err := j.ApplyMove(t.Context(), &arbiterv1.ApplyMoveRequest{Variant: "bughouse", Moves: moves, Received: received, Move: "N@e5"}, english)
	if resume := drop.GetState().GetResume(); err != nil || drop.GetLegal() || resume.GetPosition() != arrived || resume.GetMoves() != nil {
		t.Errorf("dropping another piece = %v, %v, want a refusal that keeps the pawn", drop, err)
	}
	replay, err := j.ReplayGame(t.Context(), &arbiterv1.ReplayGameRequest{Variant: "bughouse", Moves: moves, Received: received}, english)
	if pgn := replay.GetPgn(); err != nil || replay.GetState().GetPosition() != arrived ||
		!strings.Contains(pgn, `[Received "p"]`) || !strings.Contains(pgn, "1. Nf3 *") || strings.Contains(pgn, "FEN") {
		t.Errorf("replay = %v, %v, want the moves from the start, and the pawn in a tag", replay, err)
	}
	stale := map[string]string{"Received": "Q", "received": "R"}
	replay, err = j.ReplayGame(t.Context(), &arbiterv1.ReplayGameRequest{Variant: "bughouse", Received: received, Tags: stale}, english)
	if pgn := replay.GetPgn(); err != nil || strings.Count(strings.ToLower(pgn), "received") != 1 || !strings.Contains(pgn, `[Received "p"]`) {
		t.Errorf("replay = %v, %v, want the pawn's tag in place of the given one", replay, err)
	}
	if _, err = j.ReplayGame(t.Context(), &arbiterv1.ReplayGameRequest{Received: received}, english); err == nil || !strings.Contains(err.Error(), "received: standard is not") {
		t.Errorf("error = %v, want one that names the field", err)
	}
}
