package defined

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/notation"
)

// A moveTrial is some moves from a position, and the position that they lead to or the key that refuses the last.
type moveTrial struct{ name, position, moves, want string }

// tryMoves plays trials in a child of a built-in definition.
func tryMoves(t *testing.T, parent, keys string, trials []moveTrial) {
	t.Helper()
	games, refusals := load(t, "[tried:"+parent+"]\n"+keys)
	if refusals != nil {
		t.Fatal(refusals)
	}
	for _, trial := range trials {
		t.Run(trial.name, func(t *testing.T) {
			if got := outcomeOfMoves(t, positionOf(t, games[0].def, trial.position), strings.Fields(trial.moves)); got != trial.want {
				t.Errorf("got %s, want %s", got, trial.want)
			}
		})
	}
}

func outcomeOfMoves(t *testing.T, p *Position, moves []string) string {
	t.Helper()
	for i, text := range moves {
		meant, next := meanings(p, notation.GrammarOf(&p.variant.Variant), text), new(Position)
		switch {
		case len(meant) == 0 && i == len(moves)-1:
			return string(refusalOf(p, text).Key)
		case len(meant) != 1:
			t.Fatalf("%s means %d moves in %s", text, len(meant), p.AppendText(nil))
		}
		p.Play(meant[0], next)
		p = next
	}
	return string(p.AppendText(nil))
}
