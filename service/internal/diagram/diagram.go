// Package diagram draws a game's position as an SVG image.
//
// It knows no variant: the board's size, its regions and the names of its
// pieces all come from [rules.Info], and its traditional look from [rules.Look].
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
	// Traditional draws the game's own [Look], if it has one.
	Traditional bool
}

// Render returns the game's present position as an SVG document that refers to nothing outside itself.
func Render(game *rules.Game, options Options) string {
	d := diagram{variant: game.Variant(), info: game.Variant().Info(), board: game.Board(), status: game.Status(), turn: game.Turn()}
	d.drawings = Drawings(d.info)
	if options.Traditional {
		d.look = LookOf(d.variant)
	}
	withStrips := d.info.HasHands || d.board.WhiteChecks+d.board.BlackChecks > 0
	d.layout = newLayout(d.info.Files, d.info.Ranks, options.Flipped, withStrips, d.look != nil)

	d.rect(d.layout.page, frameStyle)
	if d.look != nil {
		d.drawRuledBoard()
		d.drawLabels()
		d.drawLastMove(game, lastMoveOnWoodStyle)
	} else {
		d.drawSurface()
		d.drawCoordinates()
		d.drawLastMove(game, lastMoveStyle)
		d.drawMarkings()
	}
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
	layout  layout
	variant *rules.Variant
	info    rules.Info
	board   rules.Board
	status  rules.Status
	turn    rules.Color

	drawings map[string]string // by upper-case letter
	look     *Look             // or nil for those drawings, on a checkered board
}

func (d *diagram) drawLastMove(game *rules.Game, style string) {
	if move, ok := game.LastMove(); ok {
		for _, square := range slices.Compact(slices.Sorted(slices.Values(move.Squares))) {
			d.rect(d.layout.square(square), style)
		}
	}
}

func (d *diagram) drawPieces() {
	for _, square := range slices.Sorted(maps.Keys(d.board.Pieces)) {
		letter, cell := d.board.Pieces[square], d.layout.square(square)
		if d.status.Check && letter == inColor(d.king(), d.turn) {
			d.drawCheck(cell)
		}
		d.drawPiece(letter, cell, 3)
		if slices.Contains(d.board.Promoted, square) {
			d.circle(cell.x+unit-12, cell.y+unit-12, 7, promotedStyle)
		}
	}
}

func (d *diagram) drawCheck(cell box) {
	if d.look != nil {
		d.rect(cell, checkStyle) // A tile would cover a circle.
		return
	}
	x, y := cell.center()
	d.circle(x, y, unit/2-1, checkStyle)
}

// drawPiece draws a piece as a position writes it. A face has its own size, and any other drawing is padded.
func (d *diagram) drawPiece(letter string, b box, padding int) {
	if d.look != nil && letter != "*" {
		d.drawFace(letter, b)
	} else {
		d.drawFigure(letter, b.inset(padding))
	}
}

// drawFigure draws a piece in white or black. A promoted one gets a badge that says what it was.
func (d *diagram) drawFigure(letter string, b box) {
	style, ink, upper := blackStyle, blackInk, inColor(letter, rules.White)
	if letter == upper {
		style, ink = whiteStyle, whiteInk
	}
	d.drawing(cmp.Or(d.drawings[upper], wall), b, style)
	x, y := b.center()
	if d.drawings[upper] == token {
		d.sizedText(x, y, b.width*44/unit, upper[len(upper)-1:], ink)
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
	x := d.layout.page.width - margin/2
	if d.look != nil {
		x, style = margin/2, woodenTurnStyle // The ranks are on the right, and the sides are not white and black.
	}
	d.circle(x, y, 10, style)
}

func inColor(letter string, color rules.Color) string {
	if color == rules.White {
		return strings.ToUpper(letter)
	}
	return strings.ToLower(letter)
}
