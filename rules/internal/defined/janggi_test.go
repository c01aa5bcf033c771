package defined

import (
	"strings"
	"testing"
)

// writeJanggi adds the keys that janggi brought to a random definition.
func (a *author) writeJanggi() {
	a.maybe(6, "diagonalLines", a.region())
	a.maybe(8, a.oneOf("pass pass passOnStalemate")+a.pick("", "", a.side()), true)
	a.maybe(8, "bikjangRule", true)
	a.maybe(8, "materialCounting", a.oneOf("janggi unweighted whitedrawodds blackdrawodds none"))
	a.maybe(12, "moveRepetitionIllegal", true)
}

// On a small board with diagonals everywhere, pins and checks by janggi's pieces are common.
func TestJanggisPiecesAreConsistentAtCloseQuarters(t *testing.T) {
	games, refusals := load(t, strings.Join([]string{
		"[close:minixiangqi]", "janggiCannon = c", "janggiElephant = n", "flyingGeneral = false", "bikjangRule = true", "passWhite = true",
		"diagonalLines = a1 c1 e1 g1 b2 d2 f2 a3 c3 e3 g3 b4 d4 f4 a5 c5 e5 g5 b6 d6 f6 a7 c7 e7 g7",
		"startFen = rcnkncr/c1ppp1c/7/7/7/C1PPP1C/RCNKNCR w - - 0 1",
		"[closehouse:close]", "pieceDrops = true", "capturesToHand = true",
	}, "\n"))
	if refusals != nil {
		t.Fatal(refusals)
	}
	for _, game := range games {
		for seed := range uint64(20) {
			checkConsistency(t, game, seed)
		}
	}
}

func TestAGameMayStartInBikjang(t *testing.T) {
	games, refusals := load(t, "[facing:janggi]\nstartFen = 4k4/9/9/9/9/R8/9/9/9/4K4 w - - 0 1")
	if len(games) != 1 {
		t.Fatal(refusals)
	}
	checkConsistency(t, games[0], 0)
}

func TestAPassIsToldFromCastlingOnTheSpot(t *testing.T) {
	const board = "4k3/8/8/8/8/8/8/R1K5 w Q - 0 1"
	testPlacings(t, "pass = true", []placingCase{
		{"king's own square passes", board, "c1c1", "c1c1 Kc1 4k3/8/8/8/8/8/8/R1K5 b Q - 1 1", ""},
		{"castling takes the rook", board, "O-O-O", "c1a1 O-O-O 4k3/8/8/8/8/8/8/2KR4 b - - 1 1", ""},
	})
}
