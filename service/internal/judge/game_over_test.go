package judge

import (
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

func TestAnEventComesWithTheRefusalOfLaterMoves(t *testing.T) {
	request := &arbiterv1.EndGameRequest{Event: arbiterv1.Event_EVENT_RESIGNATION, Color: arbiterv1.Color_COLOR_BLACK}
	reply, err := New(Options{}).EndGame(t.Context(), request, func() string { return "de" })
	const want = "Die Partie ist beendet: Weiß hat gewonnen (Aufgabe)."
	if got := reply.GetGameOver().GetLocalizedMessage(); err != nil || got != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestARecordedResultComesWithTheRefusalOfLaterMoves(t *testing.T) {
	for record, want := range map[string]string{
		"1. e4 1-0":               "The game is over: its record gives the result 1-0.",
		"1. e4 1/2-0":             "The game is over: its record gives the result 1/2-0.",
		"1. e4 *":                 "",
		"1. f3 e5 2. g4 Qh4# 0-1": "",
	} {
		reply, err := New(Options{}).ImportGame(t.Context(), &arbiterv1.ImportGameRequest{Pgn: record}, nil)
		if got := reply.GetGameOver().GetMessage(); err != nil || got != want {
			t.Errorf("%s: got %q and %v, want %q", record, got, err, want)
		}
	}
}
