package rules_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

// withEngines is how many games have an engine of their own.
const withEngines = 12

func forEachVariant(t *testing.T, test func(t *testing.T, v *rules.Variant)) {
	for _, v := range rules.Variants() {
		t.Run(v.ID(), func(t *testing.T) { test(t, v) })
	}
}

// wander plays seeded random games, and visits each position. Now and then a
// side takes back its own last move, so that positions repeat.
func wander(t testing.TB, v *rules.Variant, games, plies int, visit func(g *rules.Game, random *rand.Rand)) {
	if v.Info().Definition != "" {
		// These share one engine, so together they make up for it.
		games, plies = 1, plies/3
	}
	for seed := range uint64(games) {
		random := rand.New(rand.NewPCG(seed, 1474))
		g := NewGame(t, v.ID(), "", "")
		for range plies {
			visit(g, random)
			moves := g.LegalUCI()
			if len(moves) == 0 {
				break
			}
			if history := g.History(); len(history) < 2 || random.IntN(4) > 0 || g.Push(reversed(history[len(history)-2])) != nil {
				Push(t, g, moves[random.IntN(len(moves))])
			}
		}
	}
}

var twoSquares = regexp.MustCompile(`^([a-l]\d+)([a-l]\d+).*`)

func reversed(uci string) string { return twoSquares.ReplaceAllString(uci, "$2$1") }

func TestAPositionSurvivesWritingAndReading(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *rules.Variant) {
		wander(t, v, 4, 150, func(g *rules.Game, _ *rand.Rand) {
			read := NewGame(t, v.ID(), g.Position(), "")
			Stands(g.Position())(t, read)
			Equal(t, "board", read.Board(), g.Board())
			Equal(t, "perft", read.Perft(1), g.Perft(1))
		})
	})
}

func TestEveryListedMoveIsAcceptedInBothNotations(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *rules.Variant) {
		wander(t, v, 2, 120, func(g *rules.Game, _ *rand.Rand) { checkListedMoves(t, g) })
	})
}

func checkListedMoves(t *testing.T, g *rules.Game) {
	moves, before := g.LegalMoves(), g.Position()
	if list := UCIList(moves); !slices.IsSorted(list) || len(slices.Compact(list)) != len(moves) {
		t.Fatalf("%s: moves are unsorted or repeated: %v", before, list)
	}
	if !slices.Equal(g.LegalUCI(), UCIList(moves)) {
		t.Fatalf("%s: UCI alone is %v, want %v", before, g.LegalUCI(), UCIList(moves))
	}
	for _, move := range moves {
		for _, text := range []string{move.UCI, move.SAN} {
			if played, err := g.Play(text); err != nil || !reflect.DeepEqual(played, move) {
				t.Fatalf("%s: %s = %+v, %v; want %+v", before, text, played, err, move)
			}
			g.Undo()
		}
	}
	Equal(t, "position after undoing", g.Position(), before)
}

func TestEveryOtherMoveIsRefusedWithAReason(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *rules.Variant) {
		var squares []string
		for file := range v.Info().Files {
			for rank := range v.Info().Ranks {
				squares = append(squares, fmt.Sprintf("%c%d", 'a'+file, rank+1))
			}
		}
		wander(t, v, 2, 100, func(g *rules.Game, random *rand.Rand) {
			legal := g.LegalMoves()
			if len(legal) == 0 {
				return
			}
			// Near misses of a legal move reach the later reasons.
			near := legal[random.IntN(len(legal))]
			for _, square := range squares {
				checkUnlisted(t, g, legal, cmp.Or(near.From, "N@")+square)
				if first, _, compound := strings.Cut(near.UCI, "/"); compound {
					checkUnlisted(t, g, legal, strings.TrimSuffix(near.UCI, near.Squares[len(near.Squares)-1])+square)
					checkUnlisted(t, g, legal, near.From+square+near.UCI[len(first):])
				}
			}
		})
	})
}

func checkUnlisted(t *testing.T, g *rules.Game, legal []rules.Move, text string) {
	if slices.ContainsFunc(legal, func(move rules.Move) bool { return move.UCI == text }) {
		return
	}
	move, err := g.Play(text)
	if err == nil {
		g.Undo()
		// Castling has a second spelling, and a medieval promotion needs no letter.
		if move.Kind != rules.KindCastle && move.UCI != text+"q" || !slices.Contains(UCIList(legal), move.UCI) {
			t.Fatalf("%s: %s was played as %s", g.Position(), text, move.UCI)
		}
		return
	}
	r := Rejection(t, err)
	// The promotion reasons come last, so they are where a move that nothing explains would end up.
	unexplained := r.Reason == rules.ReasonPromotionUnavailable && !strings.Contains(r.Message, "nothing that it can become")
	if r.Reason == "" || unexplained || !strings.HasSuffix(r.Message, ".") || strings.Contains(r.Message, "%!") {
		t.Fatalf("%s: %s is refused with %+v", g.Position(), text, *r)
	}
}

func TestResumeJudgesAsTheFullHistoryDoes(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *rules.Variant) {
		var position string
		var moves []string
		var seen map[string]int
		hasBall := v.Info().HasBall
		wander(t, v, 3, 150, func(g *rules.Game, _ *rand.Rand) {
			// Like a client, keep only the last resume and add the next move to it.
			if last, ok := g.LastMove(); ok {
				moves = append(moves, last.UCI)
			} else {
				position, moves, seen = "", nil, map[string]int{}
			}
			client := NewGame(t, v.ID(), position, strings.Join(moves, " "))
			Equal(t, "position", client.Position(), g.Position())
			Equal(t, "status", client.Status(), g.Status())
			position, moves = client.Resume()

			if !hasBall {
				fields := strings.Fields(g.Position())
				withoutCounters := strings.Join(fields[:len(fields)-2], " ")
				seen[withoutCounters]++
				Occurred(seen[withoutCounters])(t, g)
			}
		})
	})
}

func TestChangesTurnOneBoardIntoTheNext(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *rules.Variant) {
		var pieces map[string]string
		wander(t, v, 2, 150, func(g *rules.Game, _ *rand.Rand) {
			if g.Plies() == 0 {
				pieces = g.Board().Pieces
			}
			for _, change := range g.Changes() {
				pieces[change.Square] = change.Piece
			}
			maps.DeleteFunc(pieces, func(_, piece string) bool { return piece == "" })
			Equal(t, "pieces", pieces, g.Board().Pieces)
		})
	})
}

func TestReplayingAllocatesNothing(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *rules.Variant) {
		var moves []string
		var repeated bool
		wander(t, v, 1, 100, func(g *rules.Game, _ *rand.Rand) {
			// A defined game packs a position that has come back into a string, to compare it whole.
			repeated = repeated || v.Info().Definition != "" && g.Status().Repetitions > 1
			if last, ok := g.LastMove(); ok && !repeated {
				moves = append(moves, last.SAN)
			}
		})
		g := NewGame(t, v.ID(), "", "")
		Equal(t, "allocations", testing.AllocsPerRun(3, func() {
			Equal(t, "error", g.Reset(""), nil)
			Push(t, g, moves...)
		}), 0)
	})
}
