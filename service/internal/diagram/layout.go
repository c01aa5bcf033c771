package diagram

import "strconv"

// Lengths, in the units of the image's viewBox.
const (
	unit     = 100 // the side of a square, and of a drawing
	margin   = 40  // around the board, for its coordinates
	strip    = 84  // at each end, for what a player holds and has scored
	fontSize = 23
)

type box struct{ x, y, width, height int }

func (b box) center() (x, y int) { return b.x + b.width/2, b.y + b.height/2 }

func (b box) inset(by int) box { return box{b.x + by, b.y + by, b.width - 2*by, b.height - 2*by} }

func (b box) union(other box) box {
	x, y := min(b.x, other.x), min(b.y, other.y)
	return box{x, y, max(b.x+b.width, other.x+other.width) - x, max(b.y+b.height, other.y+other.height) - y}
}

// layout says where the parts of a diagram are.
type layout struct {
	files, ranks int
	flipped      bool // Black is at the bottom
	page, board  box
}

func newLayout(files, ranks int, flipped, withStrips, labelsAbove bool) layout {
	top, bottom := margin, margin
	if withStrips {
		top, bottom = strip, margin+strip-stripOverlap
		if labelsAbove {
			top = bottom
		}
	}
	board := box{margin, top, files * unit, ranks * unit}
	page := box{0, 0, board.width + 2*margin, top + board.height + bottom}
	return layout{files: files, ranks: ranks, flipped: flipped, page: page, board: board}
}

// stripOverlap is how far the near strip's own padding reaches into the margin above it.
const stripOverlap = 10

// cell returns the box of the square at a file and rank, both counted from 0.
func (l layout) cell(file, rank int) box {
	column, row := file, l.ranks-1-rank
	if l.flipped {
		column, row = l.files-1-file, rank
	}
	return box{l.board.x + column*unit, l.board.y + row*unit, unit, unit}
}

// square returns the box of a square that package rules has named, such as "d11".
func (l layout) square(name string) box {
	rank, _ := strconv.Atoi(name[1:])
	return l.cell(int(name[0]-'a'), rank-1)
}

// strip returns the box at one side's end of the page.
func (l layout) strip(white bool) box {
	b := box{l.board.x, 0, l.board.width, strip}
	if white != l.flipped {
		b.y = l.page.height - strip
	}
	return b
}
