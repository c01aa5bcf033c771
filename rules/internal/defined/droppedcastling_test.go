package defined

import "testing"

func TestARightThatCanComeBackIsNotLostForGood(t *testing.T) {
	games, _ := load(t, "[a:crazyhouse]\ncastlingDroppedPiece = true")
	p := positionOf(t, games[0].def, "k7/8/8/8/8/8/8/4K2R[] w K - 0 1")
	if _, effect := after(t, p, isCastle); !effect.Reversible {
		t.Error("castling cuts the history off")
	}
}
