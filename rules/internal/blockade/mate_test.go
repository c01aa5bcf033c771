package blockade

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

func squaresNamed(names string) (set bitboard.Set) {
	for name := range strings.FieldsSeq(names) {
		square, _ := core.Size{Files: 8, Ranks: 8}.ParseSquare(name)
		set |= bitboard.Of(square)
	}
	return set
}

// Black's king can only go between a8 and b8, and is checked on a8. White's must then guard b8 from c7,
// where he could not have stood a move before. So his own step must give the check.
func TestAKingGuardsTheSquareJustLeftOnlyByUncoveringACheck(t *testing.T) {
	diagonal := squaresNamed("b7 c6 d5 e4")
	bishop := man{role: core.Bishop, reach: diagonal}
	for _, row := range []struct {
		name, kingsReach string
		checker          man
		guards           bool
	}{
		{"he steps off a bishop's line", "c6 c7", bishop, true},
		{"or off a promoted pawn's", "c6 c7", man{role: core.Pawn, promoted: diagonal}, true},
		{"he is never on the line", "d6 c7", bishop, false},
		{"he leaves it too far away", "d5 d6 c7", bishop, false},
		{"he is behind the bishop", "c6 c7", man{role: core.Bishop, reach: squaresNamed("b7")}, false},
		{"a knight has no line", "c6 c7", man{role: core.Knight, reach: squaresNamed("b6 d5")}, false},
	} {
		reach, corner := squaresNamed(row.kingsReach), squaresNamed("a8 b8")
		white := army{color: core.White, king: man{reach: reach}, haunts: reach, men: []man{row.checker}}
		black := army{color: core.Black, king: man{reach: corner}, haunts: corner, frozen: true}
		finder := mateFinder{winner: &white, loser: &black, king: squaresNamed("a8").First()}
		if guards := finder.kingPosts()&squaresNamed("c7") != 0; guards != row.guards {
			t.Errorf("%s: he could be on c7: %t, want %t", row.name, guards, row.guards)
		}
	}
}
