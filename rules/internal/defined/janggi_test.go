package defined

import (
	"strings"
	"testing"
)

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
