//go:build browser

package playground_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

// Whatever the variant, tapping a legal move's squares plays it, and the page then shows the rules' own board.
func TestAnyLegalMoveCanBeTapped(t *testing.T) {
	for _, variant := range rules.Variants() {
		t.Run(variant.ID(), func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			game, err := variant.NewGame("")
			if err != nil {
				t.Fatal(err)
			}
			p := newPage(t, desk)
			// The page joins a random game now and then, and plays each kind of move that it has not played yet.
			played := map[string]bool{}
			for range 300 {
				moves := game.LegalMoves()
				if len(moves) == 0 {
					break
				}
				move := moves[random.IntN(len(moves))]
				if i := slices.IndexFunc(moves, func(m rules.Move) bool { return !played[shape(m)] }); i >= 0 {
					move = moves[i]
					played[shape(move)] = true
					p.load("/#" + from(variant.ID(), game.Position()))
					p.enter(variant, move)
					p.wantMoves(move.SAN)
					p.must(game.Push(move.UCI))
					p.wantBoard(game.Board())
					continue
				}
				p.must(game.Push(move.UCI))
			}
		})
	}
}

// shape is what makes one move differ from another in how it is entered or shown.
func shape(move rules.Move) string {
	switch {
	case move.Promotion != "":
		return "promotion"
	case move.Kind == rules.KindNormal && move.Captured != "":
		return "capture"
	}
	return string(move.Kind)
}

func (p *page) enter(variant *rules.Variant, move rules.Move) {
	p.t.Helper()
	switch move.Kind {
	case rules.KindPass:
		p.press("#pass")
	case rules.KindDrop:
		p.press(inHand(move.Piece))
	}
	for i, name := range move.Squares {
		// A tackle with one landing is played before its last square.
		if i < 2 || p.text("#picker-title") != "" {
			p.press(square(name))
		}
	}
	if p.text("#picker-title") == "" {
		return
	}
	for _, piece := range variant.Info().Pieces {
		if strings.EqualFold(piece.Letter, move.Promotion) {
			p.pick(strings.ToUpper(piece.Name[:1]) + piece.Name[1:])
			return
		}
	}
	p.pick("No,")
}
