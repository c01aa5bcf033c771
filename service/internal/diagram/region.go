package diagram

import (
	"fmt"
	"strings"

	"github.com/arbiter/arbiter/rules"
)

// drawMarkings outlines each region. A pitch also gets its lines.
func (d *diagram) drawMarkings() {
	if board := d.layout.board; d.info.HasBall {
		_, halfway := board.center()
		d.rect(board, `fill="none" `+pitchLine)
		d.add(`<path d="M%d %dh%d" %s/>`, board.x, halfway, board.width, pitchLine)
	}
	for _, region := range d.info.Regions {
		if len(region.Squares) > 0 {
			d.drawRegion(region)
		}
	}
}

// drawRegion tints only a small rectangle, since large regions overlap. One in a pitch's midfield is a circle.
func (d *diagram) drawRegion(region rules.Region) {
	board, bounds := d.layout.board, d.layout.square(region.Squares[0])
	for _, square := range region.Squares {
		bounds = bounds.union(d.layout.square(square))
	}
	area := len(region.Squares) * unit * unit
	switch {
	case d.info.HasBall && bounds.y > board.y && bounds.y+bounds.height < board.y+board.height:
		x, y := bounds.center()
		d.circle(x, y, max(bounds.width, bounds.height)/2, d.surface().region)
	case area == bounds.width*bounds.height && 4*area <= board.width*board.height:
		d.rect(bounds, d.surface().region)
	default:
		d.add(`<path d="%s" %s/>`, d.border(region.Squares), borderStyle)
	}
}

// border returns the path of the edges that part these squares from all others.
func (d *diagram) border(squares []string) string {
	inside := make(map[box]bool, len(squares))
	for _, square := range squares {
		inside[d.layout.square(square)] = true
	}
	var path strings.Builder
	for _, square := range squares {
		cell := d.layout.square(square)
		for _, step := range []int{-unit, unit} {
			if !inside[box{cell.x + step, cell.y, unit, unit}] {
				fmt.Fprintf(&path, "M%d %dv%d", cell.x+max(step, 0), cell.y, unit)
			}
			if !inside[box{cell.x, cell.y + step, unit, unit}] {
				fmt.Fprintf(&path, "M%d %dh%d", cell.x, cell.y+max(step, 0), unit)
			}
		}
	}
	return path.String()
}
