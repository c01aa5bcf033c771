package defined

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
)

//go:embed catalog.ini
var catalog string

// groups gives the heading that begins at a section of the catalog. The sections before
// the first are parents only: their games have an engine of their own.
var groups = map[string]string{
	"shatranj":    core.GroupOld,
	"amazon":      core.GroupPieces,
	"torpedo":     core.GroupPawns,
	"nocastle":    core.GroupAims,
	"loop":        core.GroupDrops,
	"losalamos":   core.GroupSmallBoards,
	"capablanca":  core.GroupLargeBoards,
	"shogi":       core.GroupShogi,
	"minixiangqi": core.GroupXiangqi,
}

type builtInGames struct {
	Loader
	games []*Game
}

var builtIn = sync.OnceValue(func() *builtInGames {
	sections, err := definition.Read(strings.NewReader(catalog))
	if err != nil {
		panic(fmt.Sprintf("catalog.ini: %v", err))
	}
	b, group := &builtInGames{Loader: Loader{make(map[string]*definition.Definition)}}, ""
	for _, section := range sections {
		def, fault := b.define(section)
		if fault != nil {
			panic(fmt.Sprintf("catalog.ini: %v", fault))
		}
		b.parents[def.ID] = def
		if group = cmp.Or(groups[def.ID], group); group != "" {
			b.games = append(b.games, newGame(def, group))
		}
	}
	return b
})

// BuiltIn returns the games of the embedded catalog, in its order.
func BuiltIn() []*Game { return slices.Clone(builtIn().games) }
