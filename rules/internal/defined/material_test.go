package defined

import (
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// A way to win that is forgotten here would draw a game that can be won.
func TestABareKingKeepsEachHopeThatItsGameGives(t *testing.T) {
	const bare, againstPawn = "4k3/8/8/8/8/8/8/4K3", "4k3/p7/8/8/8/8/8/4K3"
	const crazy = "pieceDrops = true\ncapturesToHand = true"
	for _, row := range []struct {
		name, keys, board string
		cannotWin         bool
	}{
		{"in chess it has none", "", againstPawn, true},
		{"being mated wins", "checkmateValue = win", againstPawn, false},
		{"stalemate loses", "stalemateValue = loss", againstPawn, false},
		{"repetition loses", "nFoldValue = loss", bare, false},
		{"repetition would lose, but is not counted", "nFoldValue = loss\nnFoldRule = 0", bare, true},
		{"it may reach a goal", "flagRegion = d4", bare, false},
		{"it may take the last pawn", "extinctionValue = loss\nextinctionPieceTypes = p", againstPawn, false},
		{"it may mate a pseudo-royal piece", "extinctionPseudoRoyal = true\nextinctionPieceTypes = p", againstPawn, false},
		{"it may win a piece to drop", crazy, againstPawn, false},
		{"there is no piece to win", crazy, bare, true},
		{"it holds a piece to drop", "pieceDrops = true", bare + "[Q]", false},
		{"it cannot drop what it takes", "capturesToHand = true", againstPawn, true},
		{"it may check a confined king", "mobilityRegionBlackKing = *7 *8", bare, false},
		{"a lame king may check unanswered", "king = k:KnN", bare, false},
		{"an initial move gives no check", "king = k:KiD", bare, true},
		{"a way that only some squares have is not known to be mutual", "samplePalace = d1 e2", bare, false},
	} {
		t.Run(row.name, func(t *testing.T) {
			p := positionOf(t, sampleDefinition(t, "chess", row.keys), row.board+" w - - 0 1")
			if got := p.CannotWin(core.White); got != row.cannotWin {
				t.Errorf("White cannot win: %v, want %v", got, row.cannotWin)
			}
		})
	}
}
