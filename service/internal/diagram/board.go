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

// drawMarkings outlines each region. A pitch also gets its lines, and a region in its midfield is a circle.
func (d *diagram) drawMarkings() {
	board := d.layout.board
	if d.info.HasBall {
		_, halfway := board.center()
		d.rect(board, `fill="none" `+pitchLine)
		d.add(`<path d="M%d %dh%d" %s/>`, board.x, halfway, board.width, pitchLine)
	}
	for _, region := range d.info.Regions {
		bounds := d.layout.square(region.Squares[0])
		for _, square := range region.Squares {
			bounds = bounds.union(d.layout.square(square))
		}
		if d.info.HasBall && bounds.y > board.y && bounds.y+bounds.height < board.y+board.height {
			x, y := bounds.center()
			d.circle(x, y, max(bounds.width, bounds.height)/2, d.surface().region)
		} else {
			d.rect(bounds, d.surface().region)
		}
	}
}
