package diagram

import (
	"fmt"
	"strings"

	"github.com/arbiter/arbiter/rules"
)

// ruling collects the path of a board's lines.
type ruling struct {
	path strings.Builder
	layout
}

// lines returns the path of all that is ruled on a game's own board. Pieces stand in the middle of their squares either way.
func lines(info rules.Info, look *rules.Look, onLines bool) string {
	r := &ruling{layout: layout{files: info.Files, ranks: info.Ranks}}
	if onLines {
		r.throughSquares(look.HasRiver)
	} else {
		r.betweenSquares()
	}
	r.diagonals(look.Diagonals)
	// Players know their palaces and promotion zones, but nothing else tells where a race ends.
	for _, goal := range look.Goals {
		r.frame(goal)
	}
	return r.path.String()
}

func (r *ruling) add(format string, args ...any) { fmt.Fprintf(&r.path, format, args...) }

// betweenSquares rules shogi's board, with four dots that part it in thirds.
func (r *ruling) betweenSquares() {
	width, height := r.files*unit, r.ranks*unit
	for y := 0; y <= height; y += unit {
		r.add("M0 %dH%d", y, width)
	}
	for x := 0; x <= width; x += unit {
		r.add("M%d 0V%d", x, height)
	}
	if r.files%3 == 0 && r.ranks%3 == 0 {
		for i := range 4 {
			// A ring within a ring looks solid, though it is only stroked.
			r.add("M%d %dm-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0m2 0a2 2 0 0 0 4 0a2 2 0 0 0-4 0", width/3*(1+i%2), height/3*(1+i/2))
		}
	}
}

// throughSquares rules a board whose pieces stand where lines cross. Only the outer files cross a river.
func (r *ruling) throughSquares(river bool) {
	const first = unit / 2
	right, bottom := r.files*unit-first, r.ranks*unit-first
	for y := first; y <= bottom; y += unit {
		r.add("M%d %dH%d", first, y, right)
	}
	for x := first; x <= right; x += unit {
		r.add("M%d %d", x, first)
		if river && x != first && x != right {
			r.add("V%dm0 %d", bottom/2-first/2, unit)
		}
		r.add("V%d", bottom)
	}
	if river && r.files == 9 && r.ranks == 10 {
		for _, square := range strings.Fields("b3 h3 a4 c4 e4 g4 i4 a7 c7 e7 g7 i7 b8 h8") {
			r.bracket(square)
		}
	}
}

// bracket marks a point on which one of xiangqi's cannons or soldiers begins.
func (r *ruling) bracket(square string) {
	const gap, arm = 8, 14
	x, y := r.square(square).center()
	for i := range 4 {
		across, down := i%2*2-1, i/2*2-1
		if beside := x + across*unit; beside > 0 && beside < r.files*unit {
			r.add("M%d %dh%dv%d", x+across*(gap+arm), y+down*gap, -across*arm, down*arm)
		}
	}
}

// diagonals joins those of some squares that touch at a corner.
func (r *ruling) diagonals(squares []string) {
	joined := make(map[box]bool, len(squares))
	for _, square := range squares {
		joined[r.square(square)] = true
	}
	for _, square := range squares {
		cell := r.square(square)
		for _, across := range []int{-unit, unit} {
			if x, y := cell.center(); joined[box{cell.x + across, cell.y + unit, unit, unit}] {
				r.add("M%d %dl%d %d", x, y, across, unit)
			}
		}
	}
}

// frame marks each of some squares by its corners, which a piece leaves in sight.
func (r *ruling) frame(squares []string) {
	const reach, arm = unit/2 - 6, 14
	for _, square := range squares {
		x, y := r.square(square).center()
		for i := range 4 {
			across, down := i%2*2-1, i/2*2-1
			r.add("M%d %dh%dv%d", x+across*(reach-arm), y+down*reach, across*arm, -down*arm)
		}
	}
}
