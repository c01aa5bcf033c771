package judge

import (
	"sync"

	"github.com/arbiter/arbiter/rules"
)

// game is a request's game, on loan from its variant's pool until release.
type game struct {
	*rules.Game
	playOn  bool
	longest int // the plies that it had before it started afresh
	pool    *sync.Pool
}

// mostPooledPlies keeps the pools small: a game holds on to the memory of the longest line it has played.
const mostPooledPlies = 1000

func (g *game) release() {
	if max(g.Plies(), g.longest) <= mostPooledPlies {
		g.pool.Put(g)
	}
}

// gamePools reuse the memory of games. A variant gets its pool when it is first played, and is
// never forgotten, so only those of the catalog belong here.
type gamePools struct{ byVariant sync.Map }

func (p *gamePools) get(variant *rules.Variant, notation, position string) (*game, error) {
	found, ok := p.byVariant.Load(variant)
	if !ok {
		found, _ = p.byVariant.LoadOrStore(variant, new(sync.Pool))
	}
	pool := found.(*sync.Pool)
	g, ok := pool.Get().(*game)
	if !ok {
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
