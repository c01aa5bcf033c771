// Package diagram draws a game's position as an SVG image.
//
// It knows no variant: the board's size, its regions and the names of its
// pieces all come from [rules.Info].
package diagram

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules"
)

// Options say how a diagram is drawn.
type Options struct {
	Flipped bool // puts Black at the bottom
	Width   int  // in pixels; the height follows from the board's shape
}

// Render returns the game's present position as an SVG document that refers to nothing outside itself.
func Render(game *rules.Game, options Options) string {
	d := diagram{info: game.Variant().Info(), board: game.Board(), status: game.Status(), turn: game.Turn()}
	d.drawings = Drawings(d.info)
	withStrips := d.info.HasHands || d.board.WhiteChecks+d.board.BlackChecks > 0
	d.layout = newLayout(d.info.Files, d.info.Ranks, options.Flipped, withStrips)

	d.rect(d.layout.page, frameStyle)
	d.drawSurface()
	d.drawCoordinates()
	if move, ok := game.LastMove(); ok {
		for _, square := range slices.Compact(slices.Sorted(slices.Values(move.Squares))) {
			d.rect(d.layout.square(square), lastMoveStyle)
		}
	}
	d.drawMarkings()
	d.drawPieces()
	d.drawBall()
	d.drawTurn()
	if withStrips {
		d.drawStrip(rules.White)
		d.drawStrip(rules.Black)
	}
	return d.document(game.Variant().Name()+": "+game.Position(), d.layout.page, options.Width)
}

// diagram is one position while it is being drawn.
type diagram struct {
	canvas
	layout layout
	info   rules.Info
	board  rules.Board
	status rules.Status
	turn   rules.Color

	drawings map[string]string // by upper-case letter
}

func (d *diagram) drawPieces() {
	for _, square := range slices.Sorted(maps.Keys(d.board.Pieces)) {
		letter, cell := d.board.Pieces[square], d.layout.square(square)
		if d.status.Check && letter == inColor(d.king(), d.turn) {
			x, y := cell.center()
			d.circle(x, y, unit/2-1, checkStyle)
		}
		d.drawPiece(letter, cell.inset(3))
		if slices.Contains(d.board.Promoted, square) {
			d.circle(cell.x+unit-12, cell.y+unit-12, 7, promotedStyle)
		}
	}
}

// drawPiece draws a piece as a position writes it. A promoted one gets a badge that says what it was.
func (d *diagram) drawPiece(letter string, b box) {
	style, ink, upper := blackStyle, blackInk, inColor(letter, rules.White)
	if letter == upper {
		style, ink = whiteStyle, whiteInk
	}
	d.drawing(cmp.Or(d.drawings[upper], wall), b, style)
	x, y := b.center()
	if d.drawings[upper] == token {
		size := b.width * 44 / unit
		d.add(`<text x="%d" y="%d" font-size="%d" %s>%s</text>`, x, y+size*7/20, size, ink, upper[len(upper)-1:])
	}
	if strings.HasPrefix(letter, "+") {
		x, y = b.x+b.width-17, b.y+b.height-13
		d.rect(box{x - 19, y - 14, 38, 28}, badgeStyle)
		d.text(x, y, upper, countTextStyle)
	}
}

// king returns the letter of the piece that a check threatens.
func (d *diagram) king() string {
	for _, piece := range d.info.Pieces {
		if piece.Kind == "king" {
			return piece.Letter
		}
	}
	return "K"
}

// drawBall puts a loose ball in the middle of its square, and a held one at the piece's foot.
func (d *diagram) drawBall() {
	football := d.status.Football
	if football == nil || football.Ball == "" {
		return
	}
	cell := d.layout.square(football.Ball)
	b := cell.inset(25)
	if _, held := d.board.Pieces[football.Ball]; held {
		b = box{cell.x + 55, cell.y + 55, 43, 43}
	}
	d.drawing("ball", b, "")
}

// drawTurn puts a disc in the margin, at the end of the side that acts next.
func (d *diagram) drawTurn() {
	if d.status.Outcome != rules.Ongoing {
		return
	}
	rank, style := 0, whiteTurnStyle
	if d.turn == rules.Black {
		rank, style = d.info.Ranks-1, blackTurnStyle
	}
	_, y := d.layout.cell(0, rank).center()
	d.circle(d.layout.page.width-margin/2, y, 10, style)
}

func inColor(letter string, color rules.Color) string {
	if color == rules.White {
		return strings.ToUpper(letter)
	}
	return strings.ToLower(letter)
}
