package judge

import (
	"sync"

	"github.com/arbiter/arbiter/rules"
)

// game is a request's game, on loan from its variant's pool until release.
type game struct {
	*rules.Game
	book    rulebook
	playOn  bool
	longest int        // the plies that it had before it started afresh
	pool    *sync.Pool // nil if it is not to be reused
}

func (g *game) label() string { return g.book.label(g.Variant().ID()) }

// mostPooledPlies keeps the pools small: a game holds on to the memory of the longest line it has played.
const mostPooledPlies = 1000

func (g *game) release() {
	if g.pool != nil && max(g.Plies(), g.longest) <= mostPooledPlies {
		g.pool.Put(g)
	}
}

// gamePools reuse the memory of games. Only built-in variants have one, from when they are first played: an idle
// game of any other would hold its tables after their cache had let them go.
type gamePools struct{ byVariant sync.Map }

// of never forgets a variant, so it is not for those of a request.
func (p *gamePools) of(variant *rules.Variant) *sync.Pool {
	found, ok := p.byVariant.Load(variant)
	if !ok {
		var pool *sync.Pool
		if builtIn, _ := rules.Lookup(variant.ID()); builtIn == variant {
			pool = new(sync.Pool)
		}
		found, _ = p.byVariant.LoadOrStore(variant, pool)
	}
	return found.(*sync.Pool)
}

// borrow returns a game of a variant, from its pool if it has one.
func borrow(pool *sync.Pool, variant *rules.Variant, notation, position string) (*game, error) {
	var g *game
	if pool != nil {
		g, _ = pool.Get().(*game)
	}
	if g == nil {
		fresh, err := variant.NewGame("")
		if err != nil {
			return nil, err
		}
		g = &game{Game: fresh, pool: pool}
	}
	err := g.SetNotation(notation)
	if err == nil {
		err = g.Reset(position)
	}
	if err != nil {
		g.release()
		return nil, err
	}
	return g, nil
}
