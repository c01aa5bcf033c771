package pgn

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestWrite(t *testing.T) {
	tests := []struct {
		name string
		game Game
		want string
	}{
		{"other tags follow the standard seven", Game{Tags: []Tag{{"ECO", "A00"}, {"Black", "B"}}}, "[Black \"B\"]\n[Result \"*\"]\n[ECO \"A00\"]\n\n*\n\n"},
		{"a standard tag is known in any case", Game{Tags: []Tag{{"Black", "?"}, {"black", "B"}, {"result", "0-1"}}}, "[Black \"B\"]\n[Result \"*\"]\n\n"},
		{"a value stays on its line", Game{Tags: []Tag{{"X", "a\"]\n[FEN \\"}}}, `[X "a\"] [FEN \\"]`},
		{"the result is spelled as standard in both places", Game{Result: "½-½", Tags: []Tag{{"Result", "1-0"}}}, "[Result \"1/2-1/2\"]\n\n1/2-1/2\n"},
		{"a penalty score stays in the tag", Game{Result: " 1/2-0"}, "[Result \"1/2-0\"]\n\n*\n"},
		{"Black's number is written only at the start", Game{Plies: []Ply{{"7...", "e5"}, {"8.", "d4"}, {"8...", "d5"}}}, "\n7... e5 8. d4 d5 *\n"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var out strings.Builder
			if err := Write(&out, test.game); err != nil || !strings.Contains(out.String(), test.want) {
				t.Errorf("got %q, %v; want it to hold %q", out.String(), err, test.want)
			}
		})
	}
}

func TestWriteRefusesWhatWouldNotReadBack(t *testing.T) {
	for name, game := range map[string]Game{
		"a name with a bracket": {Tags: []Tag{{"A\"]\n[FEN", "x"}}},
		"an empty name":         {Tags: []Tag{{"", "x"}}},
		"an unknown result":     {Result: "2-0"},
		"two words as a move":   {Plies: []Ply{{"1.", "e4 1-0"}}},
		"a move as a label":     {Plies: []Ply{{"e4", "e5"}}},
	} {
		var out strings.Builder
		if err := Write(&out, game); !errors.Is(err, ErrInvalidGame) || out.Len() > 0 {
			t.Errorf("%s: wrote %q, %v", name, out.String(), err)
		}
	}
}

func TestWriteWrapsLinesBelow80Columns(t *testing.T) {
	var game Game
	for number := range 100 {
		game.Plies = append(game.Plies, Ply{fmt.Sprintf("%d.", number+1), "Nf3"})
	}
	var out strings.Builder
	if err := Write(&out, game); err != nil {
		t.Fatal(err)
	}
	for line := range strings.SplitSeq(out.String(), "\n") {
		if len(line) >= 80 || line != strings.TrimSpace(line) {
			t.Errorf("bad line %q", line)
		}
	}
	if got := strings.Count(tokens(out.String()), "Nf3"); got != len(game.Plies) {
		t.Errorf("%d moves read back", got)
	}
}
