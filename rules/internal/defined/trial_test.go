package defined

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/notation"
	"github.com/arbiter/arbiter/rules/internal/say"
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

// placingCase is a move, and either its UCI, its SAN and the position after it, or its refusal.
type placingCase struct {
	name, position, move, played string
	refusal                      say.Key
}

func testPlacings(t *testing.T, keys string, table []placingCase) {
	def := sampleDefinition(t, "chess", keys)
	for _, row := range table {
		t.Run(row.name, func(t *testing.T) {
			p, next := positionOf(t, def, row.position), new(Position)
			v := &p.variant.Variant
			switch found := meanings(p, notation.GrammarOf(v), row.move); len(found) {
			case 0:
				if got := refusalOf(p, row.move).Key; got != row.refusal || got == "" {
					t.Errorf("refused as %q, want %q", got, row.refusal)
				}
			case 1:
				p.Play(found[0], next)
				if got := uciOf(v, found...)[0] + " " + sanOf(p, found[0]) + " " + string(next.AppendText(nil)); got != row.played {
					t.Errorf(" got %s\nwant %s%s", got, row.played, row.refusal)
				}
				if fault := textFault(next, next.Moves(nil)); fault != "" {
					t.Error(fault)
				}
			default:
				if got := strings.Join(uciOf(v, found...), " "); got != row.played {
					t.Errorf("it fits %s, want %s%s", got, row.played, row.refusal)
				}
			}
		})
	}
}
