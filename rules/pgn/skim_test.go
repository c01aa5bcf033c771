package pgn

import (
	"slices"
	"strings"
	"testing"
)

const tidyGame = "[Event \"A [b] {c\"]\n[Result \"1-0\"]\n[Event \"\"]\n\n1. e4 { [%clk 0:05:00] 0-1 } 1... O-O-O\n2.Qh5# 1-0"

func TestATidyGameIsMeasuredWithoutItsTokens(t *testing.T) {
	for _, result := range []string{WhiteWins, BlackWins, Draw, NoResult} {
		game := strings.TrimSuffix(tidyGame, WhiteWins) + result
		if got := tidyGameLen(game + "\n\n" + game); got != len(game) {
			t.Errorf("a game that ends with %s has %d bytes, want %d", result, got, len(game))
		}
	}
}

func TestTheShortCutLooksOnlySoFarForTheEndOfTheTags(t *testing.T) {
	game := strings.Repeat("[Event \"A\"]\n", 1000) + tidyGame
	var s splitter
	if quick, end := tidyGameLen(game), s.split(game); quick != 0 || end.size != len(game) {
		t.Errorf("got %d bytes by the short cut and %d without, want 0 and %d", quick, end.size, len(game))
	}
}

func TestSkimmingAgreesOnEveryByte(t *testing.T) {
	const text = tidyGame + "\n\n[Event \"B\"]\n"
	for at := range len(text) {
		for char := range 256 {
			checkSkimming(t, text[:at]+string([]byte{byte(char)})+text[at+1:])
			checkSkimming(t, text[:at]+string([]byte{byte(char)})+text[at:])
		}
	}
}

func TestSkimmingAgreesOnJumbledTokens(t *testing.T) {
	for text := range jumbles {
		checkSkimming(t, "[A \"b\"]\n\n1. e4 "+text+" e5 1-0\n")
		checkSkimming(t, "( "+text)
	}
}

func FuzzSkimming(f *testing.F) {
	f.Add(tidyGame + "\n\n" + tidyGame)
	f.Add("[Event \"a\"]\n[" + strings.Repeat("A", maxNameBytes+1) + " \"b\"]\n" + tidyGame + "\n")
	f.Fuzz(checkSkimming)
}

// A landmark is a token that the end of a game may depend on.
type landmark struct {
	kind       Kind
	start, end int
}

func landmarks(text string, skipping bool) (found []landmark) {
	s := splitter{Scanner: Scanner{text: text, splitting: true}}
	for kind := s.Next(); kind != End; kind = s.Next() {
		if kind != Move && s.token != strayBrace {
			found = append(found, landmark{kind, s.start, s.pos})
		}
		if skipping {
			s.skipPlainMoves()
		}
	}
	return found
}

func checkSkimming(t *testing.T, text string) {
	if got, want := landmarks(text, true), landmarks(text, false); !slices.Equal(got, want) {
		t.Fatalf("%q has %v if its moves are passed over, and %v if they are read", text, got, want)
	}
	if tidyGameLen(text) == 0 {
		return
	}
	var s splitter
	if got, want := s.split(text), s.splitByTokens(text); got != want {
		t.Fatalf("%q ends at %+v by the short cut, and at %+v without", text, got, want)
	}
}
