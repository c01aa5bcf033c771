package football

import (
	"slices"
	"sync"

	"github.com/arbiter/arbiter/rules/internal/core"
)

const (
	files, ranks = 8, 11
	squares      = files * ranks
	halfway      = ranks / 2
)

var (
	pitch         = core.Size{Files: files, Ranks: ranks}
	centerSquares = []core.Square{core.SquareAt(3, halfway), core.SquareAt(4, halfway)}
)

func box(c core.Color) []core.Square {
	rank := int(c) * (ranks - 1)
	return []core.Square{core.SquareAt(2, rank), core.SquareAt(3, rank), core.SquareAt(4, rank), core.SquareAt(5, rank)}
}

// keepers gives, for each square of a box, the one piece that may stand on it.
var keepers = func() (keepers [squares]core.Piece) {
	for _, c := range sides {
		for _, square := range box(c) {
			keepers[square] = core.King.Of(c)
		}
	}
	return keepers
}()

var sides = [...]core.Color{core.White, core.Black}

func inBox(s core.Square) bool { return keepers[s] != core.NoPiece }

func mayStand(piece core.Piece, s core.Square) bool { return !inBox(s) || keepers[s] == piece }

func inHalf(c core.Color, s core.Square) bool {
	return c == core.White && s.Rank() < halfway || c == core.Black && s.Rank() > halfway
}

// mayStart reports whether a piece may be placed on a square before a kick-off.
func mayStart(piece core.Piece, s core.Square) bool {
	return inHalf(piece.Color(), s) && inBox(s) == (piece.Role() == core.King)
}

// scores reports whether a ball kicked from one square is in the net on reaching another that is empty.
// One that rolls along the end rank has not come from the field.
func scores(from, to core.Square) bool { return inBox(to) && from.Rank() != to.Rank() }

// paths holds, for each square, the squares along each direction from it, nearest first.
type paths [squares][][]core.Square

// gait is where a piece goes on an empty pitch.
type gait struct{ moves, tackles, kicks *paths }

const unlimited = ranks

// gaits is filled before the first position is made, so that a program that plays no football starts sooner.
var gaits [2][core.King + 1]gait

var fillGaits = sync.OnceFunc(func() {
	slider := func(directions []core.Direction) gait {
		rays := newPaths(directions, unlimited)
		return gait{rays, rays, rays}
	}
	stepper := func(directions []core.Direction) gait {
		steps := newPaths(directions, 1)
		return gait{steps, steps, newPaths(directions, unlimited)}
	}
	officers := [...]gait{
		core.Knight: stepper(core.Jumps),
		core.Bishop: slider(core.Diagonals),
		core.Rook:   slider(core.Straights),
		core.Queen:  slider(core.Compass),
		core.King:   stepper(core.Compass),
	}
	for _, c := range sides {
		ahead := 1 - 2*int(c)
		pawn := stepper([]core.Direction{{Files: -1, Ranks: ahead}, {Ranks: ahead}, {Files: 1, Ranks: ahead}})
		pawn.moves = newPaths([]core.Direction{{Ranks: ahead}}, 1)
		gaits[c] = officers
		gaits[c][core.Pawn] = pawn
	}
})

func gaitOf(piece core.Piece) *gait { return &gaits[piece.Color()][piece.Role()] }

// around returns the squares next to one, each as a path of one step.
func around(s core.Square) [][]core.Square { return gaits[core.White][core.King].moves[s] }

func newPaths(directions []core.Direction, reach int) *paths {
	var all paths
	for from := range pitch.Squares {
		for _, direction := range directions {
			if ray := pitch.Ray(from, direction); len(ray) > 0 {
				all[from] = append(all[from], ray[:min(reach, len(ray))])
			}
		}
	}
	return &all
}

// between returns the squares passed on the way from one square to another, if a path leads there.
func (all *paths) between(from, to core.Square) ([]core.Square, bool) {
	for _, path := range all[from] {
		if i := slices.Index(path, to); i >= 0 {
			return path[:i], true
		}
	}
	return nil, false
}
