package defined

import (
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// A way to win that is forgotten here would draw a game that can be won.
func TestABareKingKeepsEachHopeThatItsGameGives(t *testing.T) {
	const bare, againstPawn = "4k3/8/8/8/8/8/8/4K3", "4k3/p7/8/8/8/8/8/4K3"
	const crazy, counted = "pieceDrops = true\ncapturesToHand = true", "checkCounting = true\n"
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
		{"it may check a confined king", counted + "mobilityRegionBlackKing = *7 *8", bare, false},
		{"a lame king may check unanswered", counted + "king = k:KnN", bare, false},
		{"an initial move gives no check", counted + "king = k:KiD", bare, true},
		{"a way that only some squares have is not known to be mutual", counted + "king = k:W\ndiagonalLines = d1 e2", bare, false},
		{"a rule that has not vouched for its moves may do anything", "sampleTurningBack = true", bare, false},
	} {
		t.Run(row.name, func(t *testing.T) {
			p := positionOf(t, sampleDefinition(t, "chess", row.keys), row.board+" w - - 0 1")
			if got := p.CannotWin(core.White); got != row.cannotWin {
				t.Errorf("White cannot win: %v, want %v", got, row.cannotWin)
			}
		})
	}
}

func TestAManMayLeaveItsReachOnlyAsItsRulesAllow(t *testing.T) {
	const (
		noZone     = "promotionRegionWhite = -\npromotionRegionBlack = -\n"
		eitherFace = noZone + "pieceDrops = true\ndropPromoted = true\npromotedPieceType = n:q"
		leaping    = "gating = true\ncambodianMoves = true\nking = k:F\nflagRegion = d1"
	)
	// The side cannot win the first position, which is asked about first, so that its answer is remembered.
	for _, row := range []struct{ name, keys, lost, open string }{
		{"a knight in hand may be dropped as a queen", eitherFace, "k7/8/8/8/8/8/8/KN6[] w -", "k7/8/8/8/8/8/8/K7[N] w -"},
		{"a last pawn is promoted anywhere", noZone + "sittuyinPromotion = true", "k7/8/8/8/8/8/8/KN6 w -", "k7/8/8/8/8/8/1P6/K7 w -"},
		{"a first leap takes a king to the other color", leaping, "k7/8/8/8/8/8/8/4K3 w -", "k7/8/8/8/8/8/8/4K3 w E"},
	} {
		t.Run(row.name, func(t *testing.T) {
			p := positionOf(t, sampleDefinition(t, "chess", row.keys), row.lost+" - 0 1")
			if !p.CannotWin(core.White) {
				t.Errorf("White may win %s", row.lost)
			}
			if _, err := p.Parse(row.open + " - 0 1"); err != nil || p.CannotWin(core.White) {
				t.Errorf("White cannot win %s: %v", row.open, err)
			}
		})
	}
}

func TestMaterialFollowsFromTheDefinition(t *testing.T) {
	for _, row := range []struct {
		name, game, board string
		cannotWin         bool
	}{
		{"a lone knight", "capablanca", "k9/10/10/10/10/10/10/KN8", true},
		{"a lone archbishop mates", "capablanca", "k9/10/10/10/10/10/10/K1A7", false},
		{"two knights mate", "nocastle", "k7/8/8/8/8/8/8/KNN5", false},
		{"a knight mates a king that its rook hems in", "nocastle", "kr6/8/8/8/8/8/8/K1N5", false},
		{"a queen that hems in its king takes the knight", "nocastle", "kq6/8/8/8/8/8/8/K1N5", true},
		{"a rook that hems in its king parries a bishop", "nocastle", "kr6/8/8/8/8/8/8/K1B5", true},
		{"bishops of one color", "modern", "k1b6/9/9/9/9/9/9/9/K1B1B4", true},
		{"however many they are", "grand", "k1b1b5/10/10/10/10/10/10/10/10/KB1B1B4", true},
		{"bishops of both colors", "modern", "k8/9/9/9/9/9/9/9/K1BB5", false},
		{"an enemy bishop of the other color", "nocastle", "kb6/8/8/8/8/8/8/KB6", false},
		{"an enemy pawn can become a helper", "nocastle", "k7/p7/8/8/8/8/8/KB6", false},
		{"a pawn becomes a rook", "losalamos", "k5/6/6/6/P5/K5", false},
		{"a cannon needs a man to hop over", "shako", "k9/10/10/10/10/10/10/10/10/KC8", true},
		{"a fers can stalemate, which wins", "chaturanga", "k7/8/8/8/8/8/8/KQ6", false},
		{"a bare king bares no other", "shatranj", "k7/8/8/8/8/8/8/K7", true},
		{"a knight in hand is one knight", "pocketknight", "k7/8/8/8/8/8/8/K7[N]", true},
		{"a bishop in hand may take either color", "pocketknight", "k7/8/8/8/8/8/8/KB6[B]", false},
		{"one knight is one whoever has captured it", "capahouse", "k9/10/10/10/10/10/10/Kn8[]", true},
		{"any piece can give checks", "5check", "k7/8/8/8/8/8/8/KN6", false},
		{"no queen can come to be mated", "coregal", "k7/8/8/8/8/8/8/KN6", true},
		{"a queen can be mated", "coregal", "k6q/8/8/8/8/8/8/1KN5", false},
		{"a side's last king is mated as any other", "spartan", "k7/8/8/8/8/8/8/KN6", true},
		{"two kings may be attacked at once", "spartan", "kk6/8/8/8/8/8/8/KN6", false},
		{"nothing crosses the river", "xiangqi", "2bak1b2/4a4/9/9/9/9/9/9/9/2BAKAB2", true},
		{"a soldier can stalemate", "xiangqi", "3k5/9/9/9/9/9/P8/9/9/4K4", false},
		{"a soldier on the last rank cannot", "xiangqi", "P3k4/9/9/9/9/9/9/9/9/3K5", true},
		{"a cannon has nothing to hop over", "xiangqi", "3k5/9/9/9/9/9/9/9/9/C3K4", true},
		{"a cannon hops over an advisor", "xiangqi", "3k5/9/9/9/9/9/9/9/9/C3KA3", false},
		{"a bare general can pin a horse and stalemate", "xiangqi", "3aka3/9/n8/9/9/9/9/9/9/3K5", false},
		{"bare kings enter no impasse", "shogi", "4k4/9/9/9/9/9/9/9/4K4[]", true},
		{"repetition wins", "minishogi", "4k/5/5/5/K4[]", false},
	} {
		t.Run(row.name, func(t *testing.T) {
			if got := builtInPosition(t, row.game, row.board).CannotWin(core.White); got != row.cannotWin {
				t.Errorf("White cannot win: %v, want %v", got, row.cannotWin)
			}
		})
	}
}

func TestOnlyBareKingsOfAPlainGameStopAHistory(t *testing.T) {
	for _, row := range []struct {
		game, board string
		stops       bool
	}{
		{"nocastle", "k7/8/8/8/8/8/8/K7", true},
		{"nocastle", "k7/8/8/8/8/8/8/KN6", false},
		{"shatranj", "k7/8/8/8/8/8/8/K7", false},
		{"5check", "k7/8/8/8/8/8/8/K7", false},
		{"coregal", "k7/8/8/8/8/8/8/K7", false},
		{"xiangqi", "3k5/9/9/9/9/9/9/9/9/4K4", false},
	} {
		if p := builtInPosition(t, row.game, row.board); !p.Dead(true) || p.Dead(false) != row.stops {
			t.Errorf("%s %s is dead at the end: %v, and before it: %v", row.game, row.board, p.Dead(true), p.Dead(false))
		}
	}
}
