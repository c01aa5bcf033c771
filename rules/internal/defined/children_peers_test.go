//go:build peers

package defined

import (
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// probes write children that wake what a parent holds but does not use. One that is refused does not apply to that parent.
var probes = map[string]func(v *variant) string{
	"east": func(v *variant) string {
		const pieces = "lance shogiKnight silver shogiPawn gold soldier"
		if v.kinds.Has(definition.JanggiElephant) {
			return adding(v, pieces) // the peer's SAN has one letter for both elephants
		}
		return adding(v, pieces+" elephant")
	},
	"west": func(v *variant) string {
		return adding(v, "pawn knight bishop rook queen fers wazir commoner dragonHorse bers")
	},
	"house":  func(*variant) string { return "pieceDrops = true\ncapturesToHand = true\ndoubleStep = true\n" },
	"aims":   func(*variant) string { return "extinctionValue = loss\nflagRegionWhite = *4\n" },
	"castle": castling,
}

// adding declares those of some pieces that a game lacks, and puts one of each in both hands.
func adding(v *variant, keys string) string {
	var text, hand string
	letter := byte('Z')
	for kind := definition.Pawn; kind < definition.King; kind++ {
		if v.kinds.Has(kind) || !slices.Contains(strings.Fields(keys), kind.Key()) {
			continue
		}
		for v.Has(core.RoleOf(letter)) {
			letter--
		}
		lower := strings.ToLower(string(letter))
		text, hand = text+kind.Key()+" = "+lower+"\n", hand+string(letter)+lower
		letter--
	}
	pieces, rest, _ := strings.Cut(v.def.Start, " ")
	board, held, _ := strings.Cut(pieces, "[")
	return fmt.Sprintf("%spieceDrops = true\nstartFen = %s[%s%s] %s\n", text, board, strings.Trim(held, "-]"), hand, rest)
}

// castling turns it on, and leaves only the kings and the corners on the ranks for it.
func castling(v *variant) string {
	start := v.start
	for _, c := range colors {
		for s := range start.side(c).And(grid.Rank(v.homeSquare(c, 0).Rank())).All {
			if start.at(s).Role() != core.RoleOf('k') && !v.royals.Has(start.pieceOn(s).kind) && s.File() > 0 && s.File() < v.Files-1 {
				start.lift(s)
			}
		}
	}
	fields := strings.Fields(string(start.AppendText(nil)))
	if fields[2] = "-"; v.Files >= 8 && start.at(v.homeSquare(core.White, 0)).Role() == core.RoleOf('r') {
		fields[2] = "KQkq"
	}
	return "castling = true\nstartFen = " + strings.Join(fields, " ") + "\n"
}

func TestChildrenOfBuiltInGamesAgreeWithFairyStockfish(t *testing.T) {
	theirs, err := exec.CommandContext(t.Context(), "node", "testdata/ffish_games.js").Output()
	if err != nil {
		t.Fatal(err)
	}
	var children []*Game
	for _, id := range strings.Fields(string(theirs)) {
		parent := builtIn().parents[id]
		if parent == nil || *peerGame != "" && id != *peerGame {
			continue
		}
		v := mustPrepare(parent)
		v.compile()
		for _, name := range slices.Sorted(maps.Keys(probes)) {
			games, _ := load(t, fmt.Sprintf("[%s-%s:%s]\n%s", id, name, id, probes[name](v)))
			if len(games) == 1 && !peerMisjudges(games[0]) {
				children = append(children, games[0])
			}
		}
	}
	if len(children) == 0 {
		t.Fatal("no child loads")
	}
	for batch := range slices.Chunk(children, 50) {
		t.Run(batch[0].ID, func(t *testing.T) {
			t.Parallel()
			compareWithPeer(t, batch, "", *peerSeed, 1)
		})
	}
}
