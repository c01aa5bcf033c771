package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

const (
	chariotAndCannon, chaseCycle = "3k5/9/9/c8/9/9/9/9/9/1R2K4 w", "b1a1 a7b7 a1b1 b7a7 "
	// After the first two moves the chariot can check for ever.
	loneChariot, firstCheck, checkCycle = "3k5/9/9/9/9/9/9/9/R8/4K4 w", "a2a10 d10d9 ", "a10a9 d9d10 a9a10 d10d9 "
	// Each side answers a check with a check.
	crossChecks, crossCheckCycle = "4k4/9/3c5/3C5/3c5/9/9/3N5/3K5/4C4 w", "d3e5 d6e6 e5d3 e6d6 "
)

var (
	whiteChased  = Ends(rules.BlackWins, rules.PerpetualChase)
	mayClaimDraw = All(GoesOn, Claims(rules.ThreefoldRepetition))
)

func twice(cycle string) string { return cycle + " " + cycle }

func TestChasing(t *testing.T) {
	const bothBatteries = "3k4r/9/8r/n8/9/9/8N/R8/9/R3K4 w"
	RunRules(t, "xiangqi", []Rule{
		{"chasing a loose piece loses", chariotAndCannon, twice(chaseCycle), whiteChased},
		{"but not before the third occurrence", chariotAndCannon, chaseCycle + "b1a1 a7b7 a1b1", All(GoesOn, Claims())},
		{"one idle move since the first occurrence excuses it", chariotAndCannon, "b1c1 d10d9 c1b1 d9d10 " + chaseCycle, mayClaimDraw},
		{"a protected piece is not chased", "3k5/9/9/c7r/9/9/9/9/9/1R2K4 w", twice(chaseCycle), mayClaimDraw},
		{"a pinned piece protects nothing", "4k4/9/9/c3r4/9/9/9/9/4R4/1R1K5 w", twice(chaseCycle), whiteChased},
		{"a protected piece that is worth more is chased", "3k5/9/9/r7r/9/9/PP7/9/9/1C2K4 w", twice(chaseCycle), whiteChased},
		{"an offer to exchange is no chase", "3k5/9/9/r8/9/9/9/9/9/1R2K4 w", twice(chaseCycle), mayClaimDraw},
		{"it is no offer to a piece that may not take", "4k4/9/9/4r4/R8/9/9/9/4R4/3K5 w", twice("a6a7 e7e6 a7a6 e6e7"), whiteChased},
		{"a soldier may chase", "3k5/9/9/c8/1P7/9/9/9/9/4K4 w", twice("b6a6 a7b7 a6b6 b7a7"), mayClaimDraw},
		{"a general may chase", "5k3/9/9/8p/9/9/P8/9/3c5/4K4 w", twice("e1d1 d2e2 d1e1 e2d2"), mayClaimDraw},
		{"a soldier across the river may not be chased", "3k5/9/9/9/9/p8/9/9/9/1R2K4 w", twice("b1a1 a5b5 a1b1 b5a5"), whiteChased},
		{"a soldier at home may", "3k5/9/9/4p4/9/9/4R4/9/4R4/4K4 w", twice("e4a4 d10d9 a4e4 d9d10"), mayClaimDraw},
		{"two pieces chase by turns, one by a move of the other", bothBatteries, twice("a3b3 d10d9 b3a3 d9d10"), whiteChased},
		{"keeping up an attack is no chase", "3k5/9/9/n8/9/9/9/9/9/R3K4 w", twice("a1a2 d10d9 a2a1 d9d10"), mayClaimDraw},
		{"attacking two pieces by turns is no chase", "3k5/9/9/nn7/9/9/9/9/9/1R2K4 w", twice("b1a1 d10d9 a1b1 d9d10"), mayClaimDraw},
		{"if both sides chase a draw may be claimed", bothBatteries, twice("a3b3 i8h8 b3a3 h8i8"), mayClaimDraw},
		{"perpetual check by both sides draws", crossChecks, twice(crossCheckCycle), Ends(rules.Draw, rules.Repetition)},
		{"a stored game may go on past a chase", chariotAndCannon, twice(chaseCycle) + "e1e2", GoesOn},
		{"and past perpetual check by both sides", crossChecks, twice(crossCheckCycle) + "d3b4", GoesOn},
		{"resigning loses even to a bare general", loneChariot, "", EndsBy(rules.EventResignation, rules.White, rules.BlackWins, rules.Resignation)},
	})
	RunRules(t, "minixiangqi", []Rule{
		{"a game without the key allows chasing", "2k4/7/c6/7/7/7/1R1K3 w", twice("b1a1 a5b5 a1b1 b5a5"), mayClaimDraw},
	})
}

func TestTheKeyOfChasing(t *testing.T) {
	const rookAndBishop, rookChases = "7k/8/8/b7/8/8/8/1R5K w", "b1a1 a5b6 a1b1 b6a5 "
	for _, row := range []struct {
		name, parent, keys, position, history string
		holds                                 Check
	}{
		{"a child inherits it", "xiangqi", "", chariotAndCannon, twice(chaseCycle), whiteChased},
		{"or turns it off", "xiangqi", "chasingRule = none", chariotAndCannon, twice(chaseCycle), mayClaimDraw},
		{"without it, checks by both sides allow a claim", "xiangqi", "chasingRule = none", crossChecks, twice(crossCheckCycle), mayClaimDraw},
		{"any game may have it", "chess", "chasingRule = axf", rookAndBishop, twice(rookChases), whiteChased},
		{"it forbids perpetual check", "chess", "chasingRule = axf", "6k1/8/8/8/8/8/8/K6R w", twice("Rg1 Kh8 Rh1 Kg8"), Ends(rules.BlackWins, rules.PerpetualCheck)},
		{"unless that is allowed", "xiangqi", "perpetualCheckIllegal = false", loneChariot, firstCheck + twice(checkCycle), mayClaimDraw},
		{"it waits for the game's own number of occurrences", "xiangqi", "nFoldRule = 4", chariotAndCannon, twice(chaseCycle), GoesOn},
		{"and then overrides the draw", "xiangqi", "nFoldRule = 4", chariotAndCannon, twice(chaseCycle) + chaseCycle, whiteChased},
	} {
		t.Run(row.name, func(t *testing.T) {
			row.holds(t, GameOf(t, ChildOf(t, row.parent, row.keys), row.position, row.history))
		})
	}
}

func TestAChaseStopsOnlyALiveGame(t *testing.T) {
	g := NewGame(t, "xiangqi", chariotAndCannon, twice(chaseCycle))
	Equal(t, "late", g.Status().Late, true)
	Equal(t, "allows a draw", g.Allows(rules.Draw), false)
	Equal(t, "claim", Rejection(t, g.End(rules.EventDrawClaim, "")).Reason, rules.ReasonGameOver)
	_, err := g.Submit("", "e1e2")
	Equal(t, "reason", Rejection(t, err).Reason, rules.ReasonGameOver)

	g.SetPlayOn(true)
	_, err = g.Submit("", "e1e2")
	Equal(t, "error when playing on", err, nil)
}

func TestOnlyTenChecksCountTowardTheMoveLimit(t *testing.T) {
	// Twenty-five checks and their answers, of which 20 plies count, and then nine quiet ones.
	history := firstCheck + strings.Repeat(checkCycle, 12) + "a10b10 " + strings.Repeat("d9d8 b10a10 d8d9 a10b10 ", 2)
	g := GameOf(t, ChildOf(t, "xiangqi", "nFoldRule = 0\nnMoveRule = 15"), loneChariot, history)
	GoesOn(t, g)
	Plays("d9d8", "d9d8", "Kd8", Ends(rules.Draw, rules.MoveLimit))(t, g)
	GoesOn(t, g)
}

// pester plays a move that mostly goes back or gives check, and seldom captures.
func pester(t *testing.T, g *rules.Game, random *rand.Rand) bool {
	moves, history := g.LegalMoves(), g.History()
	if len(moves) == 0 {
		return false
	}
	if len(history) >= 2 && random.IntN(4) > 0 && g.Push(reversed(history[len(history)-2])) == nil {
		return true
	}
	rank := func(m rules.Move) int {
		return 2*strings.Count(m.SAN, "x") + 2*strings.Count(m.SAN, "#") - strings.Count(m.SAN, "+")
	}
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	if random.IntN(4) > 0 {
		moves[0] = slices.MinFunc(moves, func(a, b rules.Move) int { return rank(a) - rank(b) })
	}
	Push(t, g, moves[0].UCI)
	return true
}

func TestResumeKeepsChasesAndTheCountOfChecks(t *testing.T) {
	for _, row := range []struct {
		name, parent, keys, position string
		reaches                      []rules.Termination
	}{
		{"xiangqi", "xiangqi", "", "3k5/9/9/c1n6/9/9/9/9/7R1/1R2K4 w - - 70 60", []rules.Termination{rules.PerpetualCheck, rules.FiftyMoves}},
		{"chases", "xiangqi", "nFoldRule = 2", "3k4r/9/8r/n1c1n4/9/9/4C1N1N/R8/9/R3K4 w", []rules.Termination{rules.PerpetualChase}},
		// Here a pawn's move cuts off repetition, and leaves the clock running.
		{"pawns", "chess", "chasingRule = axf\nnMoveRuleTypes = -\nnMoveRule = 30\nnFoldRule = 0", "4k3/p6p/8/8/8/8/P6P/R2QK3 w Q", []rules.Termination{rules.MoveLimit}},
	} {
		t.Run(row.name, func(t *testing.T) {
			v, seen := ChildOf(t, row.parent, row.keys), map[rules.Termination]bool{}
			for seed := range uint64(12) {
				g, random := GameOf(t, v, row.position, ""), rand.New(rand.NewPCG(seed, 22))
				client := g.Clone()
				g.SetPlayOn(true)
				client.SetPlayOn(true)
				for g.Plies() < 90 && pester(t, g, random) {
					// Like a client, keep only the last resume and add the next move to it.
					position, moves := client.Resume()
					last, _ := g.LastMove()
					Equal(t, "error", client.Reset(position), nil)
					Push(t, client, append(moves, last.UCI)...)
					status := g.Status()
					Equal(t, fmt.Sprint("status after ", g.History()), client.Status(), status)
					for _, reached := range append(status.ClaimableDraws, status.Termination) {
						seen[reached] = true
					}
					// A variation that is taken back leaves no trace.
					if pester(t, g, random) {
						g.Status()
						g.Undo()
					}
				}
			}
			for _, termination := range row.reaches {
				Equal(t, "some game reaches "+string(termination), seen[termination], true)
			}
		})
	}
}
