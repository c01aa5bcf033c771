package chess

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// The generator, the shortcut and the explanations each state the rules
// of movement. Random boards, wilder than any game's, hold the three together.
func TestGeneratorMatchingAndExplanationsAgree(t *testing.T) {
	for _, v := range []*core.Variant{
		Standard(), Chess960(), Medieval(), Dragonfly(), Crazyhouse(), ThreeCheck(), KingOfTheHill(), RacingKings(),
		Atomic(), Antichess(), Horde(), Shuffled(Atomic()), Shuffled(Crazyhouse()), Shuffled(Horde()),
	} {
		t.Run(v.ID, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 1983))
			for range 40 {
				p := randomPosition(v, random)
				checkResolve(t, p, &core.Intent{Form: core.FormShortCastle})
				checkResolve(t, p, &core.Intent{Form: core.FormLongCastle})
				for _, from := range p.side(p.turn).Squares() {
					for to := range v.Squares {
						leg := core.Leg{File: int8(from.File()), Rank: int8(from.Rank()), To: to}
						checkExplanation(t, p, &core.Intent{Leg: leg})
						leg.Role = p.roleAt(from)
						for _, source := range [][2]int8{{leg.File, core.Any}, {core.Any, leg.Rank}, {core.Any, core.Any}} {
							leg.File, leg.Rank = source[0], source[1]
							checkResolve(t, p, &core.Intent{Leg: leg})
						}
					}
				}
			}
		})
	}
}

var buf = make([]core.Action, core.MaxMoves)

func checkResolve(t *testing.T, p *Position, in *core.Intent) {
	if a, ok := p.Resolve(in); ok && !slices.Equal(p.Matches(in, buf), []core.Action{a}) {
		t.Fatalf("%s: %+v resolves to %x, but matches %x", p.AppendText(nil), in, a, p.Matches(in, buf))
	}
}

// checkExplanation promotes to a pawn, so that a move with no other fault gets as far as that one.
func checkExplanation(t *testing.T, p *Position, in *core.Intent) {
	checkResolve(t, p, in)
	legal := len(p.Matches(in, buf)) > 0
	in.Promotion = core.Pawn
	refusal := p.Explain(in)
	promotes := p.pieces(p.turn, core.Pawn).Has(core.SquareAt(int(in.File), int(in.Rank))) && p.variant.endRanks().Has(in.To)
	if promotes && !p.promotions().Has(core.Knight) {
		return
	}
	if promotes {
		in.Promotion = core.Knight
		legal = len(p.Matches(in, buf)) > 0
	}
	if legal != (refusal.Reason == core.PromotionUnavailable) {
		t.Fatalf("%s: %+v is legal: %t, but explained as %+v", p.AppendText(nil), in, legal, refusal)
	}
}

func randomPosition(v *core.Variant, random *rand.Rand) *Position {
	p := v.NewPositions(1)[0].(*Position)
	for {
		var setup core.Setup
		anywhere := func() core.Square { return core.SquareAt(random.IntN(v.Files), random.IntN(v.Ranks)) }
		for range 2 + random.IntN(14) {
			setup.Board[anywhere()] = core.Role(max(1, random.IntN(7)-1)).Of(core.Color(random.IntN(2)))
		}
		// Half of the kings, queens and rooks start at home, where they have rights.
		_, _ = p.Parse("")
		for _, home := range (p.roles[core.King] | p.roles[core.Queen] | p.roles[core.Rook]).Squares() {
			if piece := p.PieceAt(home); random.IntN(2) == 0 {
				setup.Board[home] = piece
			} else if piece.Role() == core.King {
				setup.Board[anywhere()] = piece
			}
		}
		if _, err := p.Parse(string(v.AppendSetup(nil, &setup)) + " " + "wb"[random.IntN(2):][:1] + " KQkq -"); err != nil {
			continue
		}
		// One move more brings checks and en passant.
		if moves := p.Moves(nil); len(moves) > 0 {
			next := v.NewPositions(1)[0].(*Position)
			if p.Play(moves[random.IntN(len(moves))], next); len(next.Moves(nil)) > 0 {
				return next
			}
		}
	}
}
