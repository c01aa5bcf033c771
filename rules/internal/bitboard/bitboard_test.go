package bitboard

import (
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
)

func TestSlidersMatchTheirRays(t *testing.T) {
	for _, slider := range []struct {
		attacks    func(core.Square, Set) Set
		magics     *[64]magic
		directions []core.Direction
	}{{Rook, &rookMagics, core.Straights}, {Bishop, &bishopMagics, core.Diagonals}} {
		for from := range board.Squares {
			relevant := slider.magics[from].blockers
			for blockers := relevant; blockers != 0; blockers = (blockers - 1) & relevant {
				occupied := blockers | ^relevant
				if got, want := slider.attacks(from, occupied), walk(from, slider.directions, occupied); got != want {
					t.Fatalf("from %s among %x: %x, want %x", from, occupied, got, want)
				}
			}
			if got, want := slider.attacks(from, 0), walk(from, slider.directions, 0); got != want {
				t.Fatalf("from %s on an empty board: %x, want %x", from, got, want)
			}
		}
	}
}

func walk(from core.Square, directions []core.Direction, occupied Set) (attacks Set) {
	for _, direction := range directions {
		for _, square := range board.Ray(from, direction) {
			if attacks |= Of(square); occupied.Has(square) {
				break
			}
		}
	}
	return attacks
}

func TestFirstIsTheLowestSquare(t *testing.T) {
	for square := range board.Squares {
		if alone, withHigher := Of(square).First(), (All << square).First(); alone != square || withHigher != square {
			t.Errorf("First gives %s and %s, want %s", alone, withHigher, square)
		}
	}
}
