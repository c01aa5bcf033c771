package pace_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pace"
)

func Example() {
	defined := new(rules.Catalog).Define("[theirs:chess]\ncastling = false")
	game, _ := defined.Variants[0].NewGame("")

	laps := 0
	game.SetPace(func() error {
		if laps++; laps > 10 {
			return errors.New("too much work")
		}
		return nil
	})
	fmt.Println(pace.Run(func() error {
		fmt.Println(game.Perft(1))
		fmt.Println(game.Perft(20))
		return nil
	}))
	// Output:
	// 20
	// too much work
}

func newGame(t *testing.T, definition, position string) *rules.Game {
	t.Helper()
	defined := new(rules.Catalog).Define(definition)
	if len(defined.Problems) > 0 {
		t.Fatal(defined.Problems)
	}
	game, err := defined.Variants[0].NewGame(position)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestThePaceLastsThroughAResetButNotIntoAClone(t *testing.T) {
	game, stop := newGame(t, "[theirs:chess]", ""), errors.New("stop")
	game.SetPace(func() error { return stop })
	if err := game.Reset(""); err != nil {
		t.Fatal(err)
	}
	for game, want := range map[*rules.Game]error{game: stop, game.Clone(): nil} {
		if err := pace.Run(func() error { game.Perft(4); return nil }); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestAPacedGameListsNoFloodOfMoves(t *testing.T) {
	game := newGame(t, "[flood:duck]\nmaxFile = l\nmaxRank = 10\nstartFen = k11/12/12/12/QQQQQQQQQQQQ/12/12/12/12/11K w - - 0 1", "")
	game.SetPace(func() error { return nil })
	if err := pace.Run(func() error { game.LegalUCI(); return nil }); !errors.Is(err, pace.ErrTooManyMoves) {
		t.Errorf("got %v, want too many moves", err)
	}
}

func TestRunHidesNoOtherPanic(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "a bug" {
			t.Errorf("the panic is %v", cause)
		}
	}()
	t.Errorf("Run returned %v", pace.Run(func() error { panic("a bug") }))
}

func TestASearchWaitsForASlot(t *testing.T) {
	game := newGame(t, "[theirs:chess]", "")
	synctest.Test(t, func(t *testing.T) {
		slots := make(chan struct{}, 1)
		slots <- struct{}{}
		ctx, leave := context.WithCancel(t.Context())
		ctx, release := pace.WithSlots(ctx, slots)
		defer release()
		go func() {
			synctest.Wait()
			leave()
		}()
		if analysis, err := game.Analyze(ctx, rules.White, 0); !errors.Is(err, context.Canceled) {
			t.Errorf("got %+v, %v while the only slot was taken", analysis, err)
		}
	})
}

func TestOnlyAResultAtStakeWaitsForALongSearch(t *testing.T) {
	const army, chariot = "rnbakabnr/9/1c5c1/p1p3p1p/9/9/9/9/9/3K5 b - - 0 1", "2baka3/9/4b4/r8/9/9/9/9/9/3K5 b - - 0 1"
	busy := errors.New("busy")
	ctx := pace.WithLongSearch(t.Context(), func() (int, error) { return 0, busy })
	for _, row := range []struct {
		name, position string
		event          rules.Event
		err            error
		outcome        rules.Outcome
	}{
		{"an army could be stalemated, so its flag fall waits", army, rules.EventTimeout, busy, rules.Ongoing},
		{"its resignation loses whatever is found", army, rules.EventResignation, nil, rules.WhiteWins},
		{"a chariot's flag fall is drawn at once", chariot, rules.EventTimeout, nil, rules.Draw},
	} {
		t.Run(row.name, func(t *testing.T) {
			game := newGame(t, "[theirs:xiangqi]", row.position)
			if err := game.EndContext(ctx, row.event, rules.Black); !errors.Is(err, row.err) || game.Status().Outcome != row.outcome {
				t.Errorf("got %v and %s, want %v and %s", err, game.Status().Outcome, row.err, row.outcome)
			}
		})
	}
}
