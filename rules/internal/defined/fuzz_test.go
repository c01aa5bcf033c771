package defined

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
)

func FuzzDefinitions(f *testing.F) {
	f.Add("[mine:chess]\r\nbishop = -\r\narchbishop = a # a comment\r\nstartFen = rnaqkanr/8/8/8/8/8/8/RNAQKANR w KQkq - 0 1")
	f.Add("[a:shogi]\n[b:a]\npieceNames = +p:big pawn\n[c:d]\n[")
	for seed := range uint64(8) {
		f.Add(randomGame(seed, false).def.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		refusals, _ := new(Loader).Load("fuzz.ini", strings.NewReader(text), func(g *Game) error {
			v := g.Variant()
			if !utf8.ValidString(v.ID + v.Name + v.Summary + v.Definition + strings.Join(v.Rules, "")) {
				t.Errorf("%q is not described in UTF-8", v.ID)
			}
			random := rand.New(rand.NewPCG(0, 0))
			playRandomly(v, 0, 8, func(p *Position, legal []core.Action, _ core.Action) {
				fault := endingFault(p, legal)
				if len(legal) > 0 {
					fault = cmp.Or(fault, explanationFault(p, legal, random))
				}
				if fault != "" {
					t.Fatal(fault)
				}
			})
			return nil
		})
		for _, r := range refusals {
			if r.Line < 1 || !utf8.ValidString(r.ID+r.Error()) {
				t.Errorf("a refusal with no line, or not in UTF-8: %q", r)
			}
		}
	})
}
