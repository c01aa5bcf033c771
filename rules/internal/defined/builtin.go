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
	"caparandom":  core.GroupLargeBoards,
	"iccgiveaway": core.GroupAims,
	"bughouse":    core.GroupDrops,
	"supply":      core.GroupXiangqi,
	"seirawan":    core.GroupDrops,
	"duck":        core.GroupPieces,
	"makruk":      groupSouthEastAsia,
	"shoshogi":    core.GroupShogi,
	"dragon":      core.GroupDrops,
	"janggi":      core.GroupXiangqi,
}

// aliases gives a game's other names.
var aliases = map[string][]string{"caparandom": {"capablanca960"}}

const groupSouthEastAsia = "South-East Asia"

// lastReserved is the last section that was there when files could first be loaded. A stored file may have any later one's names.
const lastReserved = "xiangqi"

type builtInGames struct {
	Loader
	games    []*Game
	reserved map[string]bool // the ids that no file may take
}

var builtIn = sync.OnceValue(func() *builtInGames {
	sections, err := definition.Read(strings.NewReader(catalog))
	if err != nil {
		panic(fmt.Sprintf("catalog.ini: %v", err))
	}
	b, group := &builtInGames{Loader: Loader{parents: make(map[string]*definition.Definition)}, reserved: make(map[string]bool)}, ""
	for _, section := range sections {
		def, _, faults := b.define(section, b)
		if faults != nil {
			panic(fmt.Sprintf("catalog.ini: %v", faults))
		}
		b.parents[def.ID], b.reserved[def.ID] = def, !b.reserved[lastReserved]
		if group = cmp.Or(groups[def.ID], group); group != "" {
			game := newGame(def, group)
			game.Reserved, game.Aliases = b.reserved[def.ID], aliases[def.ID]
			b.games = append(b.games, game)
		}
	}
	return b
})

// BuiltIn returns the games of the embedded catalog, in its order.
func BuiltIn() []*Game { return slices.Clone(builtIn().games) }
