package defined

import (
	"slices"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// The definitions that are only parents must play as the engine of their game does.
func TestParentsAgreeWithTheChessEngine(t *testing.T) {
	for id, engine := range map[string]*core.Variant{
		"chess":         chess.Standard(),
		"crazyhouse":    chess.Crazyhouse(),
		"3check":        chess.ThreeCheck(),
		"kingofthehill": chess.KingOfTheHill(),
		"racingkings":   chess.RacingKings(),
		"horde":         chess.Horde(),
		"antichess":     chess.Antichess(),
	} {
		t.Run(id, func(t *testing.T) {
			for seed := range uint64(20) {
				playAlongside(t, builtInVariant(id), engine, seed)
			}
		})
	}
}

func playAlongside(t *testing.T, v, engine *core.Variant, seed uint64) {
	t.Helper()
	line := engine.NewPositions(2)
	if _, err := line[0].Parse(""); err != nil {
		t.Fatal(err)
	}
	playRandomly(v, seed, 250, func(p *Position, legal []core.Action, chosen core.Action) {
		theirs := line[0].Moves(nil)
		if got, want := uciOf(v, legal...), uciOf(engine, theirs...); !slices.Equal(got, want) {
			t.Fatalf("%s\n got %v\nwant %v", p.AppendText(nil), got, want)
		}
		if got, want := p.Ending(nil).Outcome, line[0].Ending(nil).Outcome; got != want {
			t.Fatalf("%s: outcome %d, want %d", p.AppendText(nil), got, want)
		}
		for _, a := range theirs {
			if uciOf(engine, a)[0] == uciOf(v, chosen)[0] {
				line[0].Play(a, line[1])
			}
		}
		slices.Reverse(line)
	})
}
