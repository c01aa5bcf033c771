package diagram

import (
	"fmt"

	"github.com/arbiter/arbiter/rules"
)

// drawRuledBoard draws the board of the game's own look, with its river.
func (d *diagram) drawRuledBoard() {
	board := d.layout.board
	d.rect(board, woodStyle)
	d.add(`<path d="%s" transform="translate(%d %d)%s" %s/>`, d.look.Lines, board.x, board.y, halfTurn(d.layout.flipped, board.width, board.height), ruledStyle)
	_, middle := board.center()
	for i, word := range d.look.River {
		d.sizedText(board.x+board.width*(2*i+1)/(2*len(d.look.River)), middle, unit/2, word, riverStyle)
	}
}

// drawLabels writes each side's names for the files at its own edge, and the ranks on the right.
func (d *diagram) drawLabels() {
	board := d.layout.board
	near, far := d.look.WhiteFiles, d.look.BlackFiles
	if d.layout.flipped {
		near, far = far, near
	}
	for file, label := range near {
		x, _ := d.layout.cell(file, 0).center()
		d.text(x, board.y+board.height+margin/2-2, label, coordinateStyle)
	}
	for file, label := range far {
		x, _ := d.layout.cell(file, 0).center()
		d.text(x, board.y-margin/2, label, coordinateStyle)
	}
	for rank, label := range d.look.Ranks {
		_, y := d.layout.cell(0, rank).center()
		d.text(d.layout.page.width-margin/2, y, label, coordinateStyle)
	}
}

// drawFace draws a tile with its characters, in the middle of a square box.
func (d *diagram) drawFace(letter string, b box) {
	face := d.look.Faces[letter]
	b = b.inset(b.width * (100 - face.Size) / 200)
	far := (letter == inColor(letter, rules.Black)) != d.layout.flipped
	d.add(`<g transform="translate(%d %d) scale(%g)%s" color="%s">`, b.x, b.y, float64(b.width)/unit, halfTurn(d.look.Pointed && far, unit, unit), face.Color)
	d.drawing(face.Drawing, box{0, 0, unit, unit}, "")
	characters, middle, size := []rune(face.Characters), unit/2, 54
	if face.Drawing == wedge {
		middle += 5 // where it is wider
	}
	if len(characters) > 1 {
		size = 34
	}
	for i, character := range characters {
		d.sizedText(unit/2, middle+size*(2*i+1-len(characters))/2, size, string(character), writingStyle)
	}
	d.add(`</g>`)
}

// halfTurn returns, if it is wanted, the transform that turns a box at the origin upside down.
func halfTurn(wanted bool, width, height int) string {
	if !wanted {
		return ""
	}
	return fmt.Sprintf(" rotate(180 %d %d)", width/2, height/2)
}
