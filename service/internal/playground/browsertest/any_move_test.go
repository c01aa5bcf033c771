package browsertest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

// Whatever the variant, tapping a legal move's squares plays it, and the page then shows the rules' own board.
func TestAnyLegalMoveCanBeTapped(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays some moves of every game")
	}
	p := openPlayground(t, phone, "")
	for _, variant := range rules.Variants() {
		p.run(variant.ID(), func(p *page) {
			random := rand.New(rand.NewPCG(1, 2))
			game, err := variant.NewGame("")
			p.must(err)
			// The page joins a random game now and then, and plays each kind of move that it has not played yet.
			played := map[string]bool{}
			for range 300 {
				moves := game.LegalMoves()
				if len(moves) == 0 {
					break
				}
				move := moves[random.IntN(len(moves))]
				if i := slices.IndexFunc(moves, func(m rules.Move) bool { return isNew(m, played) }); i >= 0 {
					move = moves[i]
					played[shape(move)] = true
					p.follow(from(variant.ID(), game.Position()))
					p.enter(variant, move)
					p.wantMoves(listed(variant, move))
					p.must(game.Push(move.UCI))
					p.wantBoard(game.Board())
					continue
				}
				p.must(game.Push(move.UCI))
			}
			if len(played) == 0 {
				p.t.Error("the random game had no move to tap")
			}
		})
	}
}

// isNew passes over a plain move that takes nothing: a capture is tapped alike, and shows more.
func isNew(move rules.Move, played map[string]bool) bool {
	isQuiet := move.Kind == rules.KindNormal && move.Captured == "" && shape(move) == string(move.Kind)
	return !isQuiet && !played[shape(move)]
}

func listed(variant *rules.Variant, move rules.Move) string {
	switch {
	case move.Kind != rules.KindPass:
		return move.SAN
	case variant.Info().HasBall:
		return "skip"
	}
	return "pass"
}

// shape is what makes one move differ from another in how it is entered or shown.
func shape(move rules.Move) string {
	switch {
	case move.Promotion != "" && move.From == move.To:
		return "promotion in place"
	case move.Promotion != "":
		return "promotion"
	case move.Kind == rules.KindNormal && strings.Contains(move.SAN, "/"):
		return "gate"
	}
	return string(move.Kind)
}

func (p *page) enter(variant *rules.Variant, move rules.Move) {
	p.t.Helper()
	switch move.Kind {
	case rules.KindPass:
		p.press("#skip")
		return
	case rules.KindDrop:
		p.press(inHand(strings.TrimPrefix(move.Piece, "+")))
	}
	for i, name := range move.Squares {
		// A tackle with one landing is played before its last square.
		if i < 2 || p.text("#picker-title, #prompt") != "" {
			p.press(square(name))
		}
	}
	chosen := move.Promotion
	switch p.text("#picker-title") {
	case "":
		return
	case "Bring in a piece?":
		p.pick(gateLabel(p, variant, move))
		return
	case "Which move?":
		p.pick(move.SAN)
		return
	case "Drop as":
		chosen = move.Piece
	}
	switch {
	case chosen != "":
		p.pick(pieceTitle(variant, chosen))
	case p.text("#picker-title") == "Promote to":
		p.pick("Do not promote")
	default:
		p.pick("No,")
	}
}

func gateLabel(p *page, variant *rules.Variant, move rules.Move) string {
	_, gated, found := strings.Cut(move.SAN, "/")
	if !found {
		return "No piece"
	}
	title := pieceTitle(variant, gated[:1])
	if onSquare := title + " on " + move.Squares[0]; strings.Contains(p.text("#picker-choices"), onSquare) {
		return onSquare
	}
	return title
}

func pieceTitle(variant *rules.Variant, letter string) string {
	pieces := variant.Info().Pieces
	name := pieces[slices.IndexFunc(pieces, func(piece rules.PieceInfo) bool { return strings.EqualFold(piece.Letter, letter) })].Name
	return strings.ToUpper(name[:1]) + name[1:]
}
