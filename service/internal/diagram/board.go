package diagram

import (
	"fmt"
	"strconv"
	"strings"
)

func (d *diagram) surface() surface {
	if d.info.HasBall {
		return grass
	}
	return chessboard
}

func (d *diagram) drawSurface() {
	var darkSquares strings.Builder
	for rank := range d.info.Ranks {
		for file := rank % 2; file < d.info.Files; file += 2 {
			cell := d.layout.cell(file, rank)
			fmt.Fprintf(&darkSquares, "M%d %dh%dv%[3]dh-%[3]dz", cell.x, cell.y, unit)
		}
	}
	d.rect(d.layout.board, d.surface().light)
	d.add(`<path d="%s" %s/>`, darkSquares.String(), d.surface().dark)
}

func (d *diagram) drawCoordinates() {
	board := d.layout.board
	for file := range d.info.Files {
		x, _ := d.layout.cell(file, 0).center()
		d.text(x, board.y+board.height+margin/2-2, string(rune('a'+file)), coordinateStyle)
	}
	for rank := range d.info.Ranks {
		_, y := d.layout.cell(0, rank).center()
		d.text(margin/2, y, strconv.Itoa(rank+1), coordinateStyle)
	}
}
