package notation_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

// under checks what holds once a notation is chosen.
func under(notation string, checks ...Check) Check {
	return func(t *testing.T, g *rules.Game) {
		if err := g.SetNotation(notation); err != nil {
			t.Fatal(err)
		}
		All(checks...)(t, g.Clone())
	}
}

// reads checks that each of some texts means a move.
func reads(uci string, texts ...string) Check {
	return func(t *testing.T, g *rules.Game) {
		for _, text := range texts {
			move, err := g.Play(text)
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			Equal(t, text, move.UCI, uci)
			g.Undo()
		}
	}
}

// writes checks pairs of a move's UCI and its text in a notation.
func writes(notation string, pairs ...string) Check {
	return under(notation, func(t *testing.T, g *rules.Game) {
		texts := map[string]string{}
		for _, move := range g.LegalMoves() {
			texts[move.UCI] = move.Text
		}
		for pair := range slices.Chunk(pairs, 2) {
			Equal(t, pair[0], texts[pair[0]], pair[1])
			reads(pair[0], pair[1])(t, g)
		}
	})
}

// ownGames are written as shogi or xiangqi are, and have what those lack.
const ownGames = `
[wide:shogi]
maxFile = l
maxRank = 10
startFen = lnsg1k2gsnl/1r8b1/pppppppppppp/12/12/12/12/PPPPPPPPPPPP/1B8R1/LNSG2K1GSNL[] w - - 0 1
[queens:minishogi]
queen = q
startFen = rbsgk/3qp/5/PQ3/KGSBR[] w - - 0 1
[oddly:minishogi]
promotedPieceType = p:r s:b
[relettered:minishogi]
silver = x
startFen = rbxgk/4p/5/P4/KGXBR[] w - - 0 1
[short:minishogi]
startFen = rbsgk/4p/5/P4/KGSBR w - 1
[turning:minishogi]
pieceDemotion = true
dropPromoted = true
[chessmen:crazyhouse]
variantTemplate = shogi
[plain:shogi]
variantTemplate = fairy
[house:xiangqi]
pieceDrops = true
capturesToHand = true
startFen = rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR[AABBCaabbc] w - - 0 1
[freeking:minixiangqi]
king = k:K
[knights:minixiangqi]
knight = n
`

func catalogWithOwnGames(t testing.TB) *rules.Catalog {
	t.Helper()
	catalog, err := new(rules.Catalog).Load("own.ini", strings.NewReader(ownGames))
	if err != nil || len(catalog.Refused()) > 0 {
		t.Fatal(err, catalog.Refused())
	}
	return catalog
}
