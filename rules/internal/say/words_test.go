package say

import (
	"maps"
	"strings"
	"testing"
)

func TestAList(t *testing.T) {
	for words, want := range map[string]string{"": "", "a": "a", "a b": "a or b", "a b c": "a, b or c"} {
		if got := List(strings.Fields(words), "or"); got != want {
			t.Errorf("%q is listed as %q, want %q", words, got, want)
		}
	}
}

func TestOnlyPlacesAreRenamedAndOnlyInACopy(t *testing.T) {
	args := map[string]string{"enemy_square": "e4", "squares": "a1,b2", "attackers": "rook@a1,knight@f3", "file": "e", "piece": "pawn", "text": "e4"}
	want := map[string]string{"enemy_square": "E4", "squares": "A1,B2", "attackers": "rook@A1,knight@F3", "file": "E", "piece": "pawn", "text": "e4"}
	before := maps.Clone(args)
	if got := RenamePlaces(args, strings.ToUpper); !maps.Equal(got, want) || !maps.Equal(args, before) {
		t.Errorf("%v is renamed to %v, and left as %v", before, got, args)
	}
}
