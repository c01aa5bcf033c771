package audit

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/arbiter/arbiter/rules/pgn"
)

// Every move of Coregal chess is tried against each queen, which makes this position a hundred times as slow as most.
const (
	slowStart = "k1qqqqqq/2qqqqqq/pppppppp/8/8/PPPPPPPP/2QQQQQQ/K1QQQQQQ w - - 0 1"
	slowTags  = `[Variant "coregal"][FEN "` + slowStart + `"]` + "\n"
)

var costlyToFix = slowTags + strings.Repeat("Kb1 Kb8 Ka1 Ka8 ", 50) + "Ke5 *\n"

func ignoreProgress(Progress) error { return nil }

// lookedAt is a context that ends when it has been asked often enough whether it has.
type lookedAt struct {
	context.Context
	left   atomic.Int32
	cancel context.CancelFunc
}

func (c *lookedAt) Err() error {
	if c.left.Add(-1) < 0 {
		c.cancel()
	}
	return c.Context.Err()
}

// Wherever a judge looks at its context, it also lets others work.
func TestAJudgeLooksUpFromOneLongGame(t *testing.T) {
	const looks = 20
	long := strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 2000)
	for name, game := range map[string]Game{
		"plain moves":     {PGN: long + "*"},
		"a list of moves": {Moves: strings.Fields(long)},
		"variations":      {PGN: "1. e4 " + strings.Repeat("(1. d4)", 3000) + "*"},
		"fixes":           {PGN: costlyToFix},
	} {
		inner, cancel := context.WithCancel(t.Context())
		ctx := &lookedAt{Context: inner, cancel: cancel}
		ctx.left.Store(looks)
		j := newJudge(ctx, &Options{SuggestFixes: true, Limits: Limits{}.withDefaults()}, nil)
		if j.check(&item{game: &game}, 1); inner.Err() == nil || j.report.Plies == 8000 || j.report.Fixes != nil {
			t.Errorf("%s: it played %d plies and found %d fixes, with %d looks to go", name, j.report.Plies, len(j.report.Fixes), ctx.left.Load())
		}
		cancel()
	}
}

// occupy keeps the only slot busy with costly games until the test ends, and counts the batches of them that are done.
func occupy(t testing.TB, uploads int) (options Options, finished *atomic.Int32) {
	options, finished = Options{SuggestFixes: true, Workers: 1, Slots: make(chan struct{}, 1)}, new(atomic.Int32)
	var started, running sync.WaitGroup
	for range uploads {
		started.Add(1)
		busy, start := options, sync.OnceFunc(started.Done)
		busy.OnGame = func(string, ProblemCode) { start() }
		running.Go(func() {
			_, err := CheckPGN(t.Context(), strings.NewReader(strings.Repeat(costlyToFix, 1000)), busy, func(Progress) error {
				finished.Add(1)
				return nil
			})
			if !errors.Is(err, context.Canceled) {
				t.Errorf("the costly check ended with %v", err)
			}
		})
	}
	t.Cleanup(running.Wait)
	started.Wait()
	return options, finished
}

func TestSmallJobsPassACostlyOne(t *testing.T) {
	options, finished := occupy(t, 1)
	summary, checkErr := CheckGames(t.Context(), []Game{{PGN: "1. e4 *"}}, options, ignoreProgress)
	_, _, importErr := Import(t.Context(), "1. e4 *", options)
	_, exportErr := Export(t.Context(), pgn.Tree{}, options)
	if err := errors.Join(checkErr, importErr, exportErr); err != nil || summary.Games != 1 || finished.Load() > 0 {
		t.Errorf("got %+v and %v, after %d costly batches", summary, err, finished.Load())
	}
}

// BenchmarkBesideCostlyChecks times a check of one move while the only slot is wanted by checks that would take minutes.
func BenchmarkBesideCostlyChecks(b *testing.B) {
	for name, uploads := range map[string]int{"one": 1, "eight": 8} {
		b.Run(name, func(b *testing.B) {
			options, _ := occupy(b, uploads)
			for b.Loop() {
				if _, err := CheckGames(b.Context(), []Game{{PGN: "1. e4 *"}}, options, ignoreProgress); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
