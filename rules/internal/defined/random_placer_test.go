package defined

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// writePlacing may add walls, gates or a duck to the game that has been written.
func (a *author) writePlacing() {
	var game *Game
	_, _ = new(Loader).Load("random.ini", strings.NewReader(a.text.String()), func(g *Game) error {
		game = g
		return nil
	})
	if game == nil {
		return
	}
	fields, v := strings.Fields(game.def.Start), mustPrepare(game.def)
	switch {
	case a.king == "" && v.warden == nil && !settingsOf[*drops](v).on && a.maybe(2, "wallingRule", "duck"):
		return
	case a.maybe(5, "gating", true):
		fields[2] = strings.Trim(fields[2], "-") + "ABDabd"
		if a.IntN(4) > 0 {
			a.set("seirawanGating", true)
			board, _, _ := strings.Cut(fields[0], "[")
			fields[0] = board + "[" + strings.ToUpper(a.some()) + a.some() + "]"
		}
	}
	ranks := strings.Split(fields[0], "/")
	if empty := slices.Index(ranks, strconv.Itoa(a.size.Files)); empty >= 0 && a.size.Files > 3 && a.IntN(5) == 0 {
		ranks[empty] = fmt.Sprintf("1**%d", a.size.Files-3)
	}
	a.set("startFen", strings.Join(append([]string{strings.Join(ranks, "/")}, fields[1:]...), " "))
}
